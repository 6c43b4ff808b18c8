package dev.hazumi.core.physics;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import java.util.Arrays;

/**
 * Finds which circles meet another. Each is listed in every cell that it covers, so sizes can be mixed freely. The rows
 * of cells wrap around one table, so its memory follows the number of things and not the size of the world.
 */
public final class Grid {
    /** Keeps cell numbers positive, where a cast rounds down, and below 2³⁰, which a browser needs no object for. */
    private static final int CELL_ORIGIN = 1 << 28;
    /** Rows start this share of the table apart, the golden ratio, which spreads them evenly however long they are. */
    private static final double ROW_SPACING = 0.618034;
    /**
     * A thing is listed as if it were larger by this share of a cell, and a search is smaller by as much. Most searches
     * then read one cell, and it is the end of each cell's list that the processor cannot foresee.
     */
    private static final double SLACK = 0.38;

    /** What the last search found. A thing may be there more than once. */
    public int[] found = {};

    /** Four places for each thing, of which the first three are its x, y and radius. The last four are a search's. */
    final double[] circles;

    private final int[] heads;
    private final int rowStride;
    /** Pairs of a thing's place in the circles and the next entry in its cell; entry 0 ends a list. */
    private int[] entries;

    private int entryEnd;
    private double cellsPerPixel = Double.NaN;

    /** For things numbered from 0 up to {@code count}. */
    public Grid(int count) {
        int cells = 64;
        while (cells < count) {
            cells *= 2;
        }
        heads = new int[cells];
        rowStride = (int) (cells * ROW_SPACING) | 1;
        entries = new int[24 * count + Room.SPARE];
        circles = new double[4 * count + 4];
    }

    /** Empties the grid, and gives its cells this side. */
    public void reset(double side) {
        Arrays.fill(heads, 0);
        entryEnd = 2;
        cellsPerPixel = 1 / side;
    }

    public void list(int thing, double x, double y, double radius) {
        cover(place(thing, x, y, radius), radius, radius, true);
    }

    /** Lists a thing as the circle around a box, but only in the cells of the box. */
    public void list(int thing, Bounds box) {
        double wide = box.width() / 2;
        double high = box.height() / 2;
        cover(place(thing, box.x(0.5), box.y(0.5), Portable.length(wide, high)), wide, high, true);
    }

    /** Puts the things that overlap a circle in {@link #found}, and returns how many that is. */
    public int find(double x, double y, double radius) {
        return cover(place((circles.length >> 2) - 1, x, y, radius), radius, radius, false);
    }

    /** Lists a circle in, or searches, the cells that reach this far from its centre. */
    int cover(int at, double wide, double high, boolean lists) {
        double slack = lists ? SLACK : -SLACK;
        double across = Portable.positive(wide * cellsPerPixel + slack);
        double down = Portable.positive(high * cellsPerPixel + slack);
        double x = cells(at);
        double y = cells(at + 1);
        return (across + 1) * (down + 1) > heads.length
                ? coverCells(at, 0, 0, heads.length - 1, 0, lists)
                : coverCells(at, (int) (x - across), (int) (y - down), (int) (x + across), (int) (y + down), lists);
    }

    private double cells(int at) {
        return Portable.clamp(circles[at] * cellsPerPixel + CELL_ORIGIN, CELL_ORIGIN / 2, 2 * CELL_ORIGIN);
    }

    private int place(int thing, double x, double y, double radius) {
        circles[4 * thing] = x;
        circles[4 * thing + 1] = y;
        circles[4 * thing + 2] = radius;
        return 4 * thing;
    }

    private int coverCells(int at, int left, int top, int right, int bottom, boolean lists) {
        int mask = heads.length - 1;
        int count = 0;
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                int cell = ((row * rowStride & mask) + column) & mask;
                if (lists) {
                    append(cell, at);
                } else {
                    count = search(cell, at, count);
                }
            }
        }
        return count;
    }

    private void append(int cell, int at) {
        int end = entryEnd;
        if (end + 2 >= entries.length) {
            entries = Room.in(entries, end + 2);
        }
        entries[end] = at;
        entries[end + 1] = heads[cell];
        heads[cell] = end;
        entryEnd = end + 2;
    }

    private int search(int cell, int at, int before) {
        double[] all = circles;
        int[] list = entries;
        int[] hits = Room.in(found, before + (entryEnd >> 1));
        found = hits;
        double x = all[at];
        double y = all[at + 1];
        double radius = all[at + 2];
        int count = before;
        for (int entry = heads[cell]; entry > 0; entry = list[entry + 1]) {
            int other = list[entry];
            double dx = all[other] - x;
            double dy = all[other + 1] - y;
            double both = all[other + 2] + radius;
            hits[count] = other >> 2;
            // Counts it without a branch to mispredict.
            count += dx * dx + dy * dy < both * both ? 1 : 0;
        }
        return count;
    }
}
