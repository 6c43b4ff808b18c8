package dev.hazumi.export.picture;

import java.util.Arrays;

/** A rectangle of a picture, in pixels. It is never empty, because no format takes an empty frame. */
record Region(int left, int top, int width, int height) {
    static Region all(int width, int height) {
        return new Region(0, 0, width, height);
    }

    /** The least one that holds every difference between two pictures of {@code columns} pixels a row. */
    static Region changed(byte[] before, byte[] after, int columns, int bytesPerPixel) {
        int stride = columns * bytesPerPixel;
        int left = stride;
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int y = 0, start = 0; start < after.length; y++, start += stride) {
            int from = Arrays.mismatch(before, start, start + stride, after, start, start + stride);
            if (from >= 0) {
                int to = stride - 1;
                while (to > right && before[start + to] == after[start + to]) {
                    to--;
                }
                left = Math.min(left, from);
                right = to;
                top = top < 0 ? y : top;
                bottom = y;
            }
        }
        int x = left / bytesPerPixel;
        return top < 0 ? new Region(0, 0, 1, 1) : new Region(x, top, right / bytesPerPixel - x + 1, bottom - top + 1);
    }
}
