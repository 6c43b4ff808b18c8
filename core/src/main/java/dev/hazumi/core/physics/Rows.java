package dev.hazumi.core.physics;

/**
 * The solver's own copy of the bodies: one array with a row of 16 numbers for each, so that an impact reads two cache
 * lines a ball. The solver names a body by where its row starts. The balls come first, then the ground, which stands
 * in a contact for whatever is immovable, then the solids. Each y column follows its x column.
 */
final class Rows {
    /** A body's number is its row's start, shifted right by this. */
    static final int SHIFT = 4;

    static final int X = 0;
    static final int Y = 1;
    static final int VX = 2;
    static final int VY = 3;
    static final int RADIUS = 4;
    /** How often the ball's path has changed in this substep. */
    static final int HITS = 5;

    static final int INVERSE_MASS = 6;
    /** How hard inelastic impacts have lately knocked the ball about, px/s. */
    static final int JOSTLE = 7;
    /** What bends the ball's path in this substep, px/s²: its acceleration in free flight, and else nothing. */
    static final int PULL_X = 8;

    static final int PULL_Y = 9;
    /** Gravity and the forces of this step, px/s². */
    static final int AX = 10;

    static final int AY = 11;
    /** The impulses of the ball's resting contacts in the last substep; 0 in free flight. */
    static final int LOAD = 12;
    /** The same impulses as a vector, from when the contacts are listed until it is applied again. */
    static final int CARRIED_X = 13;

    static final int CARRIED_Y = 14;
    static final int SPIN = 15;

    private Rows() {}

    /**
     * A ball's x or y, given where that is in the rows, at a time within the substep. The rows hold the substep's end,
     * and times count back from there, so they are negative.
     */
    static double place(double[] rows, int at, double time) {
        return rows[at] + way(rows, at, time);
    }

    /** How far that {@link #place} is from the one at the substep's end. */
    static double way(double[] rows, int at, double time) {
        return (rows[at + VX] + 0.5 * rows[at + PULL_X] * time) * time;
    }

    /** At least the length of the vector that starts at this place in the rows. */
    static double bound(double[] rows, int at) {
        return Math.abs(rows[at]) + Math.abs(rows[at + 1]);
    }

    static double speed(double[] rows, int ball) {
        return Math.sqrt(rows[ball + VX] * rows[ball + VX] + rows[ball + VY] * rows[ball + VY]);
    }

    /** Adds a multiple of a vector to the one that starts at this place in the rows. */
    static void add(double[] rows, int at, double x, double y, double times) {
        rows[at] += x * times;
        rows[at + 1] += y * times;
    }
}
