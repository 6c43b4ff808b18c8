package dev.hazumi.core.physics;

import static dev.hazumi.core.math.Portable.FRACTIONAL_ZERO;
import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.INVERSE_MASS;
import static dev.hazumi.core.physics.Rows.JOSTLE;
import static dev.hazumi.core.physics.Rows.LOAD;
import static dev.hazumi.core.physics.Rows.PULL_X;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.SHIFT;
import static dev.hazumi.core.physics.Rows.SPIN;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

import dev.hazumi.core.math.Portable;

/**
 * How the two bodies that were last measured meet. The first is always a ball. Numbers pass through fields here,
 * because a browser allocates for each one that is passed to a function that it does not inline.
 */
final class Touch {
    /** The scene's time at the moment that the rows hold. */
    double end = FRACTIONAL_ZERO;
    /** When to measure, counted from {@link #end}: 0 or less. */
    double time = FRACTIONAL_ZERO;

    /** The unit normal, from the first body to the second. */
    double normalX = FRACTIONAL_ZERO;

    double normalY = FRACTIONAL_ZERO;
    /** Negative in an overlap. */
    double gap = FRACTIONAL_ZERO;
    /** How fast the gap closes, px/s. */
    double closing = FRACTIONAL_ZERO;

    private final World world;
    private final double[] rows;

    Touch(World world) {
        this.world = world;
        rows = world.rows;
    }

    void measure(int a, int b) {
        double x = Rows.place(rows, a + X, time);
        double y = Rows.place(rows, a + Y, time);
        if (b < world.ground) {
            aim(a, b, Rows.place(rows, b + X, time) - x, Rows.place(rows, b + Y, time) - y);
        } else {
            Solid solid = world.solid(b);
            gap = solid.distance(x, y, end + time) - rows[a + RADIUS];
            normalX = -solid.normalX;
            normalY = -solid.normalY;
            // For the moment, the solid is a ball of the same size and of endless mass that moves with its surface.
            rows[b + RADIUS] = rows[a + RADIUS];
            rows[b + VX] = solid.velocityX;
            rows[b + VY] = solid.velocityY;
        }
        closing = along(a, b, VX) + along(a, b, PULL_X) * time;
    }

    /** Sets only the normal and the gap, for two balls of which the second lies this far from the first. */
    void aim(int a, int b, double dx, double dy) {
        double distance = Portable.length(dx, dy);
        gap = distance - rows[a + RADIUS] - rows[b + RADIUS];
        normalX = dx / distance;
        normalY = dy / distance;
        if (distance == 0) {
            // Balls on the very same spot part in differing directions, so that a crowd does not form a line.
            normalX = Portable.cos(a + b);
            normalY = Portable.sin(a + b);
        }
    }

    /** By how much a vector in the first body's row exceeds the second's along the normal. */
    double along(int a, int b, int column) {
        return (rows[a + column] - rows[b + column]) * normalX
                + (rows[a + column + 1] - rows[b + column + 1]) * normalY;
    }

    /**
     * Whether the two are too fast, closing or parting, to rest on each other. Two in free flight always are. A ball
     * that lands on a pile is, down to the speed that gravity gives in a step. Two within a pile need more, the more
     * they carry, since the load would close any gap at once.
     */
    boolean isLively(int a, int b) {
        double window = Tuning.REST_SUBSTEPS * world.substep;
        double speed = Math.abs(closing) - Math.abs(along(a, b, AX)) * window;
        if (b > world.ground) {
            return speed > restSpeed(a);
        }
        int beaten =
                (speed > restSpeed(a) + rows[a + JOSTLE] ? 1 : 0) + (speed > restSpeed(b) + rows[b + JOSTLE] ? 1 : 0);
        return beaten + (speed > world.gravity * window ? 1 : 0) > 1;
    }

    double restitution(int a, int b) {
        double own = world.balls.restitution[a >> SHIFT];
        if (b < world.ground) {
            return Math.min(own, world.balls.restitution[b >> SHIFT]);
        }
        return world.solid(b).restitution >= 0 ? world.solid(b).restitution : own;
    }

    double friction(int a, int b) {
        double own = world.balls.friction[a >> SHIFT];
        double other = b < world.ground ? world.balls.friction[b >> SHIFT] : world.solid(b).friction;
        return other >= 0 ? Math.sqrt(own * other) : own;
    }

    /** How fast b's surface slides over a's, along the tangent (−normalY, normalX). */
    double slip(int a, int b) {
        return (rows[b + VY] - rows[a + VY]) * normalX
                - (rows[b + VX] - rows[a + VX]) * normalY
                - rows[a + SPIN] * rows[a + RADIUS]
                - rows[b + SPIN] * rows[b + RADIUS];
    }

    /**
     * Gives b an impulse along the normal and one along the tangent, and a the opposite. They act at {@link #time}, so
     * each ball's new path goes through where it was then.
     */
    void exchange(int a, int b, double normal, double tangent) {
        knock(a, -1, normal, tangent);
        knock(b, 1, normal, tangent);
    }

    private void knock(int body, int sign, double normal, double tangent) {
        if (body < world.ground) {
            double lightness = rows[body + INVERSE_MASS];
            double x = normal * normalX - tangent * normalY;
            double y = normal * normalY + tangent * normalX;
            Rows.add(rows, body + VX, x, y, sign * lightness);
            Rows.add(rows, body + X, x, y, -sign * lightness * time);
            if (tangent != 0) {
                double turn = tangent * Tuning.SPIN_RESPONSE * lightness / rows[body + RADIUS];
                rows[body + SPIN] -= turn;
                world.balls.angle[body >> SHIFT] += turn * time;
            }
        }
    }

    private double restSpeed(int ball) {
        return Tuning.LEAST_IMPACT_SPEED * rows[ball + RADIUS]
                + Tuning.REST_SUBSTEPS * rows[ball + LOAD] * rows[ball + INVERSE_MASS];
    }
}
