package dev.hazumi.core.physics;

import static dev.hazumi.core.math.Portable.FRACTIONAL_ZERO;

/**
 * Circles of about one size, sorted all at once by the cell of their centre. Those in a row of cells then follow each
 * other, which makes this quicker to fill and to search than a {@link Grid}.
 */
final class Strips {
    private static final int COLUMNS_PER_HEIGHT = 4;

    final Cells cells;
    /** The circles in order, and then those that are too large. The table has where each cell's circles start. */
    final int[] sorted;

    /** No circle here has a larger radius. */
    private double largest = FRACTIONAL_ZERO;

    Strips(double[] circles) {
        cells = new Cells(circles, circles.length >> 1);
        sorted = new int[circles.length >> 2];
    }

    /** Takes the circles with a radius of up to this, and returns how many they are. */
    int sort(double largestRadius) {
        largest = largestRadius;
        int[] table = cells.table;
        // The last circle is not a ball's.
        int end = cells.circles.length - 4;
        // A scene's left side is at 0.
        double extent = 0;
        for (int circle = 0; circle < end; circle += 4) {
            extent = Math.max(extent, Math.abs(cells.circles[circle]));
        }
        cells.clear(2 * largest / COLUMNS_PER_HEIGHT, 2 * largest, extent);
        for (int circle = 0; circle < end; circle += 4) {
            table[home(circle)]++;
        }
        for (int cell = 1; cell < table.length; cell++) {
            table[cell] += table[cell - 1];
        }
        for (int circle = 0; circle < end; circle += 4) {
            sorted[--table[home(circle)]] = circle;
        }
        return table[cells.size];
    }

    /** Finds the circles that overlap one, among those before a place in {@link #sorted}, and returns how many. */
    int search(int circle, int before) {
        double x = cells.circles[circle];
        double y = cells.circles[circle + 1];
        double radius = cells.circles[circle + 2];
        cells.cover(circle, radius + largest, radius + largest);
        int size = cells.size;
        int count = 0;
        for (int row = cells.top; row <= cells.bottom; row++) {
            int from = cells.cell(row, cells.left);
            // A row that runs past the table's end goes on at its start.
            for (int to = from + cells.right - cells.left; to >= 0; to -= size) {
                int end = cells.table[to < size ? to + 1 : size];
                for (int k = cells.table[from]; k < end && k < before; k++) {
                    count = cells.test(sorted[k], x, y, radius, count);
                }
                from = 0;
            }
        }
        return count;
    }

    /** Those that are too large go after the last cell. */
    private int home(int circle) {
        int size = cells.size;
        int cell = cells.cell((int) cells.row(circle), (int) cells.column(circle));
        return cells.circles[circle + 2] > largest ? size : cell;
    }
}
