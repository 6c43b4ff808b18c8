package dev.hazumi.core.physics;

import dev.hazumi.core.math.Portable;
import java.util.Arrays;

/**
 * Finds which things are near a place. Each is listed in every cell that its box covers, so sizes can be mixed freely.
 * The grid wraps around at its edges, so its memory follows the number of things and not the size of the world.
 */
public final class Grid {
    /** Keeps cell numbers positive, where a cast rounds down, and below 2³⁰, which a browser needs no object for. */
    private static final double CELL_ORIGIN = 1 << 28;

    /** What the last search found, each thing once. It includes some that are not near. */
    public final int[] found;

    private final int[] heads;
    private final int[] seenAt;
    private int search;
    /** Pairs of a thing and the next entry in its cell; entry 0 ends a list. */
    private int[] entries;

    private int entryEnd;
    private double cellsPerPixel;
    private int columns;
    private int rows;

    /** For things numbered from 0 up to {@code count}. */
    public Grid(int count) {
        int cells = 16;
        while (cells < count) {
            cells *= 2;
        }
        heads = new int[2 * cells];
        found = new int[count + 1];
        seenAt = new int[count];
        entries = new int[16 * count + 256];
    }

    /** Empties the grid, and lays it out for things spread over about this width and height. */
    public void reset(double cellSize, double width, double height) {
        Arrays.fill(heads, 0);
        Arrays.fill(seenAt, 0);
        search = 0;
        entryEnd = 2;
        cellsPerPixel = 1 / cellSize;
        columns = 1;
        rows = 1;
        while (columns * rows < heads.length) {
            if ((width + cellSize) * rows > (height + cellSize) * columns) {
                columns *= 2;
            } else {
                rows *= 2;
            }
        }
    }

    /**
     * Puts what shares a cell with a box in {@link #found}, and returns how many that is. Unless {@code thing} is -1,
     * also lists it in each of those cells that does not have it yet.
     */
    public int visit(double x, double y, double reachX, double reachY, int thing) {
        int firstColumn = cell(x - reachX);
        int firstRow = cell(y - reachY);
        int width = Math.min(columns, cell(x + reachX) - firstColumn + 1);
        int height = Math.min(rows, cell(y + reachY) - firstRow + 1);
        if (entryEnd + 2 * width * height > entries.length) {
            entries = Arrays.copyOf(entries, 2 * (entryEnd + 2 * width * height));
        }
        int[] list = entries;
        int stamp = ++search;
        int count = 0;
        for (int row = 0; row < height; row++) {
            int rowStart = ((firstRow + row) & (rows - 1)) * columns;
            for (int column = 0; column < width; column++) {
                int cell = rowStart + ((firstColumn + column) & (columns - 1));
                boolean unlisted = thing >= 0;
                for (int entry = heads[cell]; entry != 0; entry = list[entry + 1]) {
                    int other = list[entry];
                    found[count] = other;
                    // Counts it unless it was seen in this search, without a branch to mispredict.
                    count += (seenAt[other] - stamp) >>> 31;
                    seenAt[other] = stamp;
                    unlisted &= other != thing;
                }
                if (unlisted) {
                    list[entryEnd] = thing;
                    list[entryEnd + 1] = heads[cell];
                    heads[cell] = entryEnd;
                    entryEnd += 2;
                }
            }
        }
        return count;
    }

    private int cell(double coordinate) {
        return (int) Portable.clamp(coordinate * cellsPerPixel + CELL_ORIGIN, 0, 2 * CELL_ORIGIN);
    }
}
