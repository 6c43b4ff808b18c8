package dev.hazumi.export.picture;

import dev.hazumi.desktop.paint.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts the colours of sample frames, and chooses the palette that shows them with the least error. */
final class Histogram {
    /** About how many rows of a frame are looked at. */
    private static final int ROWS = 200;
    /** A colour that runs for this many pixels is a plain area, not a shade. */
    private static final int PLAIN_RUN = 6;
    /** The plain colours that are kept exactly, and the least share of the pixels that each must have. */
    private static final int MOST_PLAIN = 32;

    private static final double PLAIN_SHARE = 1e-4;

    /** Colours are counted in cells of 4 levels a channel; this is each cell's place in the list, plus 1. */
    private final int[] places = new int[1 << 18];

    private final List<Cluster.Cell> cells = new ArrayList<>();
    private final Map<Integer, Long> plain = new HashMap<>();
    private long total;

    /** The opaque runs of one colour in some of the picture's rows: colour, length, colour, length, … */
    static int[] runs(Pixels pixels) {
        int every = Math.max(1, pixels.height / ROWS);
        int[] runs = new int[1 << 12];
        int size = 0;
        for (int y = 0; y < pixels.height; y += every) {
            for (int at = y * pixels.width, end = at + pixels.width; at < end; ) {
                int from = at;
                at = endOfRun(pixels.data, from, end);
                if (pixels.data[from] != 0) {
                    runs = size < runs.length ? runs : Arrays.copyOf(runs, 2 * size);
                    runs[size++] = pixels.data[from];
                    runs[size++] = at - from;
                }
            }
        }
        return Arrays.copyOf(runs, size);
    }

    private static int endOfRun(int[] colors, int from, int end) {
        int at = from + 1;
        while (at < end && colors[at] == colors[from]) {
            at++;
        }
        return at;
    }

    void add(int[] runs) {
        for (int i = 0; i < runs.length; i += 2) {
            add(runs[i], runs[i + 1]);
        }
    }

    private void add(int color, int length) {
        int cell = (color >> 6 & 0x3f000) | (color >> 4 & 0xfc0) | (color >> 2 & 0x3f);
        if (places[cell] == 0) {
            cells.add(new Cluster.Cell());
            places[cell] = cells.size();
        }
        // A plain area gets a colour of its own, and must not draw the others to itself.
        cells.get(places[cell] - 1).add(color, Math.min(length, PLAIN_RUN));
        if (length >= PLAIN_RUN) {
            plain.put(color, plain.getOrDefault(color, 0L) + length);
        }
        total += length;
    }

    Palette palette() {
        List<Map.Entry<Integer, Long>> areas = new ArrayList<>(plain.entrySet());
        areas.sort((a, b) -> Long.compare(b.getValue(), a.getValue()));
        int[] exact = new int[MOST_PLAIN];
        int count = 0;
        for (Map.Entry<Integer, Long> area : areas) {
            if (count < MOST_PLAIN && area.getValue() >= PLAIN_SHARE * total && isNew(area.getKey(), exact, count)) {
                exact[count++] = area.getKey();
            }
        }
        return Cluster.palette(cells.toArray(new Cluster.Cell[0]), Arrays.copyOf(exact, count));
    }

    /** The bands of a soft shadow run long too, but each is a near copy of a larger area. */
    private static boolean isNew(int color, int[] exact, int count) {
        for (int i = 0; i < count; i++) {
            if (Palette.distance(color, exact[i]) < Palette.DISTINCT) {
                return false;
            }
        }
        return true;
    }
}
