package dev.hazumi.core.physics;

import static dev.hazumi.core.math.Portable.FRACTIONAL_ZERO;

import dev.hazumi.core.math.Portable;
import java.util.Arrays;

/**
 * Cells in which to look for the circles that meet another. Their rows wrap around one table, so its memory follows the
 * number of circles and not the size of the world.
 */
final class Cells {
    /** Keeps cell numbers positive, where a cast rounds down, and below 2³⁰, which a browser needs no object for. */
    private static final int ORIGIN = 200_000_000;
    /** Rows start this share of the table apart, the golden ratio, which spreads them evenly however long they are. */
    private static final double ROW_SPACING = 0.618;

    /** With fewer rows in the table, one stray circle could make all others share a few places. */
    private static final double LEAST_ROWS = 32;
    /** Columns between one row and the next, for searches that reach past its ends. */
    private static final int MARGIN = 8;

    /** The numbers of the circles that the last search found. One may be there more than once. */
    int[] found = new int[Room.SPARE];

    /** Four places for each circle, of which the first three are its x, y and radius. It is named by the first. */
    final double[] circles;
    /** A power of two. */
    final int size;
    /** A number for each cell, and one more. */
    final int[] table;

    // The cells that were last covered.
    int left;
    int top;
    int right;
    int bottom;

    private int rowStride;
    private double columnsPerPixel = FRACTIONAL_ZERO;
    private double rowsPerPixel = FRACTIONAL_ZERO;

    Cells(double[] circles, int leastSize) {
        this.circles = circles;
        int cells = 64;
        while (cells < leastSize) {
            cells *= 2;
        }
        size = cells;
        table = new int[cells + 1];
    }

    /**
     * Empties the table, and gives the cells this size. If the circles' extent from side to side takes few enough, the
     * rows follow each other, so that a pass through the table finds the row before still in the processor's cache.
     */
    void clear(double width, double height, double extent) {
        rowStride = (int) (extent / width < size / LEAST_ROWS ? extent / width + MARGIN : size * ROW_SPACING) | 1;
        Arrays.fill(table, 0);
        columnsPerPixel = 1 / width;
        rowsPerPixel = 1 / height;
    }

    /** Covers the cells that reach this far from a circle's centre, or the whole table if they outnumber it. */
    void cover(int circle, double wide, double high) {
        double across = wide * columnsPerPixel;
        double down = high * rowsPerPixel;
        double x = column(circle);
        double y = row(circle);
        if ((across + 1) * (down + 1) > size) {
            across = size >> 1;
            down = 0;
        }
        left = (int) (x - across);
        top = (int) (y - down);
        right = (int) (x + across);
        bottom = (int) (y + down);
    }

    double column(int circle) {
        return fromOrigin(circles[circle] * columnsPerPixel);
    }

    double row(int circle) {
        return fromOrigin(circles[circle + 1] * rowsPerPixel);
    }

    /** A cell's place in the table. */
    int cell(int row, int column) {
        return ((row * rowStride & (size - 1)) + column) & (size - 1);
    }

    /** Adds a circle to those that are found, if it overlaps the one given by value. Returns how many they are then. */
    int test(int other, double x, double y, double radius, int count) {
        double dx = circles[other] - x;
        double dy = circles[other + 1] - y;
        double both = circles[other + 2] + radius;
        note(count, other >> 2);
        // Counts it without a branch to mispredict.
        return count + (dx * dx + dy * dy < both * both ? 1 : 0);
    }

    /** Writes a number in a place of {@link #found}, up to the one after its end. */
    void note(int place, int number) {
        if (place == found.length) {
            found = Room.in(found, place);
        }
        found[place] = number;
    }

    private static double fromOrigin(double cells) {
        return Portable.clamp(cells + ORIGIN, ORIGIN / 2, 2 * ORIGIN);
    }
}
