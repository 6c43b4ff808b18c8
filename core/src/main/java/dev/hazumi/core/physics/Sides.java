package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.PULL_X;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

import dev.hazumi.core.math.Portable;

/**
 * The side that a solid turns to a ball near it, as last measured, which need not be measured again until the two can
 * have closed the gap. A side is named by where its places in {@link #values} start, and side 0 is that of no solid.
 */
final class Sides {
    static final int SIZE = 8;

    /** In the values, after the x and y of the normal. */
    static final int GAP = 2;
    /** How fast the surface recedes along the normal, and slides along the tangent, px/s. */
    static final int RECEDING = 3;

    static final int SLIDING = 4;
    /** The {@link #progress} from which the sweep must look. */
    private static final int LIMIT = 5;
    /** The x and y at which the ball was. */
    private static final int FROM = 6;

    double[] values = new double[SIZE];

    private final World world;
    private final double[] rows;

    Sides(World world) {
        this.world = world;
        rows = world.rows;
    }

    /** Notes what the world's touch has just measured. The ball may close by the leeway unwatched. */
    void note(int side, int ball, int solid, double leeway) {
        Touch touch = world.touch;
        values = Room.in(values, side + SIZE);
        values[side] = touch.normalX;
        values[side + 1] = touch.normalY;
        values[side + GAP] = touch.gap;
        if (world.solids.areRestless()) {
            values[side + RECEDING] = along(side, solid + VX);
            values[side + SLIDING] = rows[solid + VY] * touch.normalX - rows[solid + VX] * touch.normalY;
            values[side + FROM] = rows[ball + X];
            values[side + FROM + 1] = rows[ball + Y];
        }
        values[side + LIMIT] = leeway + progress(side, ball, solid);
    }

    /** {@link #RECEDING} or {@link #SLIDING}. */
    double speed(int side, int which) {
        return world.solids.areRestless() ? values[side + which] : 0;
    }

    /** Before a substep, whether a ball is sure not to come to rest on the solid in it. */
    boolean staysClear(int side, int ball, int solid) {
        double closing = towards(side, ball + VX, solid) + world.solid(solid).topSpeed();
        double margin = 2 * Tuning.CONTACT_MARGIN * rows[ball + RADIUS];
        return spare(side, ball, solid, AX) > Portable.positive(closing) * world.substep + margin;
    }

    /** After a ball has moved, whether it can have used up its leeway. */
    boolean mayReach(int side, int ball, int solid) {
        return spare(side, ball, solid, PULL_X) <= 0;
    }

    /** How far a ball is from its limit, less what the acceleration in a column does in a substep. */
    private double spare(int side, int ball, int solid, int pull) {
        double fall = Math.abs(towards(side, ball + pull, solid)) * world.substep * world.substep;
        return values[side + LIMIT] - progress(side, ball, solid) - fall;
    }

    /**
     * Has grown by at least as much as the gap has closed, px. A still and convex solid stays behind its tangent; any
     * other may be met in every direction.
     */
    private double progress(int side, int ball, int solid) {
        return world.solid(solid).isStillAndConvex()
                ? along(side, ball + X)
                : Portable.length(rows[ball + X] - values[side + FROM], rows[ball + Y] - values[side + FROM + 1])
                        + world.solid(solid).topSpeed() * world.touch.end;
    }

    /** At least how much of a vector in the rows leads to the solid. */
    private double towards(int side, int vector, int solid) {
        return world.solid(solid).isStillAndConvex() ? along(side, vector) : Rows.bound(rows, vector);
    }

    private double along(int side, int vector) {
        return values[side] * rows[vector] + values[side + 1] * rows[vector + Y];
    }
}
