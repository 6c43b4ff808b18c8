package dev.hazumi.desktop.paint;

import java.awt.Rectangle;
import java.util.Arrays;

/** Pixels at a fixed place, as runs of one colour, so that an empty or a plain stretch costs next to nothing. */
final class Decal {
    /** A run is its row, its first column, the column after its last, and its colour. */
    private static final int RUN = 4;

    private int[] runs = new int[16 * RUN];
    private int length;

    /** Adds what is in an area of the sheet in front of what it has, and leaves the area clear. */
    void lift(Pixels sheet, Rectangle area) {
        for (int y = area.y; y < area.y + area.height; y++) {
            liftRow(sheet.data, y, y * sheet.width, area.x, area.x + area.width);
        }
    }

    int bytes() {
        return Integer.BYTES * runs.length;
    }

    /** Lays the part that is in the window over the target, whose first pixel is the window's. */
    void lay(Pixels target, Rectangle window) {
        for (int i = 0; i < length; i += RUN) {
            int row = runs[i] - window.y;
            if (row >= 0 && row < window.height) {
                int left = Math.max(0, runs[i + 1] - window.x);
                int right = Math.min(window.width, runs[i + 2] - window.x);
                layRun(target.data, row * target.width + left, row * target.width + right, runs[i + 3]);
            }
        }
    }

    private static void layRun(int[] target, int start, int end, int color) {
        boolean opaque = color >>> 24 == 255;
        for (int at = start; at < end; at++) {
            target[at] = opaque ? color : Pixels.over(color, target[at]);
        }
    }

    private void liftRow(int[] sheet, int row, int start, int left, int right) {
        for (int x = left; x < right; ) {
            int first = x;
            int color = sheet[start + x];
            while (x < right && sheet[start + x] == color) {
                x++;
            }
            if (color != 0) {
                if (length == runs.length) {
                    runs = Arrays.copyOf(runs, 2 * length);
                }
                runs[length++] = row;
                runs[length++] = first;
                runs[length++] = x;
                runs[length++] = color;
            }
        }
        Arrays.fill(sheet, start + left, start + right, 0);
    }
}
