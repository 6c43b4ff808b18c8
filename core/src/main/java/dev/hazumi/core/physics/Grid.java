package dev.hazumi.core.physics;

import static dev.hazumi.core.math.Portable.FRACTIONAL_ZERO;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;

/** Circles that are listed one by one, each in every cell that it covers, so that sizes can be mixed freely. */
public final class Grid {
    /**
     * A thing is listed as if it were larger by this share of a cell, and a search is smaller by as much. Most searches
     * then read one cell, and it is the end of each cell's list that the processor cannot foresee.
     */
    private static final double SLACK = 0.38;

    final Cells cells;

    /** Pairs of a circle and the next entry in its cell. The table has each cell's first, and entry 0 ends a list. */
    private int[] entries = {};

    private int entryEnd;
    private double slack = FRACTIONAL_ZERO;

    /** For things numbered from 0 up to {@code count}. The circle after theirs is that of a search. */
    public Grid(int count) {
        cells = new Cells(new double[4 * count + 4], count);
    }

    /** Empties the grid, and gives its cells this side. */
    public void reset(double side) {
        cells.clear(side, side, Double.POSITIVE_INFINITY);
        entryEnd = 0;
        slack = SLACK * side;
    }

    public void list(int thing, double x, double y, double radius) {
        list(place(thing, x, y, radius), radius, radius);
    }

    /** Lists a thing as the circle around a box, but only in the cells of the box. */
    public void list(int thing, Bounds box) {
        double wide = box.width() / 2;
        double high = box.height() / 2;
        list(place(thing, box.x(0.5), box.y(0.5), Portable.length(wide, high)), wide, high);
    }

    /** Finds the things that overlap a circle, for {@link #found}, and returns how many that is. */
    public int find(double x, double y, double radius) {
        return search(place((cells.circles.length >> 2) - 1, x, y, radius));
    }

    /** The number of a thing that the last search found. It may have found it more than once. */
    public int found(int k) {
        return cells.found[k];
    }

    /** Lists a circle in the cells that reach this far from its centre. */
    void list(int circle, double wide, double high) {
        cells.cover(circle, wide + slack, high + slack);
        for (int row = cells.top; row <= cells.bottom; row++) {
            for (int column = cells.left; column <= cells.right; column++) {
                int cell = cells.cell(row, column);
                entryEnd += 2;
                entries = Room.in(entries, entryEnd + 2);
                entries[entryEnd] = circle;
                entries[entryEnd + 1] = cells.table[cell];
                cells.table[cell] = entryEnd;
            }
        }
    }

    /** Like {@link #find}, for one of the circles. */
    int search(int circle) {
        double x = cells.circles[circle];
        double y = cells.circles[circle + 1];
        double radius = cells.circles[circle + 2];
        double reach = Portable.positive(radius - slack);
        cells.cover(circle, reach, reach);
        int count = 0;
        for (int row = cells.top; row <= cells.bottom; row++) {
            for (int column = cells.left; column <= cells.right; column++) {
                for (int entry = cells.table[cells.cell(row, column)]; entry > 0; entry = entries[entry + 1]) {
                    count = cells.test(entries[entry], x, y, radius, count);
                }
            }
        }
        return count;
    }

    private int place(int thing, double x, double y, double radius) {
        cells.circles[4 * thing] = x;
        cells.circles[4 * thing + 1] = y;
        cells.circles[4 * thing + 2] = radius;
        return 4 * thing;
    }
}
