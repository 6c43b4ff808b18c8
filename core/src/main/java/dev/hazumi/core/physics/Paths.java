package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Rows.PULL_X;
import static dev.hazumi.core.physics.Rows.RADIUS;

import dev.hazumi.core.math.Portable;

/**
 * When bodies touch within a substep. A ball in free flight follows the exact parabola, and a supported one a line.
 * Times count back from the substep's end.
 */
final class Paths {
    /** No touch before the substep ends. */
    static final double NEVER = 1;

    /** A gap below this share of a radius is a touch. */
    static final double TOUCHING = 1e-6;
    /** Advances towards a solid in one search; a longer way is picked up again from where it ended. */
    private static final int MOST_ADVANCES = 48;

    private Paths() {}

    /** At least the ball's speed at any moment of the substep. */
    static double topSpeed(World world, int ball) {
        return Rows.speed(world.rows, ball) + Rows.bound(world.rows, ball + PULL_X) * world.substep;
    }

    /**
     * When two balls first touch while closing, from {@code now} on. It takes the place and velocity of one relative to
     * the other at the substep's end. Gravity moves both alike, so it drops out.
     */
    static double meet(double x, double y, double vx, double vy, double radii, double now) {
        double dx = x + vx * now;
        double dy = y + vy * now;
        double approach = -(dx * vx + dy * vy);
        double excess = dx * dx + dy * dy - radii * radii;
        // One test, which nearly always fails, rules out both the pairs that part and those that are too far. For those
        // that pass each other by, the root is NaN, which is no time.
        return excess + Math.abs(excess) < -4 * approach * now
                ? now
                        + Portable.positive(excess)
                                / (approach + Math.sqrt(approach * approach - (vx * vx + vy * vy) * excess))
                : NEVER;
    }

    /**
     * Advances the world's touch to when this share of a ball's radius first touches a solid while closing, and returns
     * whether it found that. Each advance is to where the ball would meet the solid's tangent, which is
     * exact for a wall and never too far for anything convex.
     */
    static boolean advance(World world, int ball, int body, double share) {
        Touch touch = world.touch;
        double radius = share * world.rows[ball + RADIUS];
        for (int advance = 0; advance < MOST_ADVANCES && touch.time <= 0; advance++) {
            touch.measure(ball, body);
            double gap = Portable.positive(touch.gap + world.rows[ball + RADIUS] - radius);
            double pull = touch.along(ball, body, PULL_X);
            double closing = touch.closing;
            boolean touching = gap < TOUCHING * radius;
            if (touching && closing * world.substep > TOUCHING * radius) {
                return true;
            }
            double root = Math.sqrt(closing * closing + 2 * pull * gap);
            double wait =
                    closing > 0 && root >= 0 ? 2 * gap / (closing + root) : pull > 0 ? (root - closing) / pull : NEVER;
            if (touching) {
                // A ball that lies on the surface is looked at again soon, rather than at once and without end.
                wait = Math.max(wait, world.substep / 16);
            }
            Solid solid = world.solid(body);
            if (!solid.isStillAndConvex()) {
                double acceleration = Rows.bound(world.rows, ball + PULL_X);
                wait = solid.safeWait(wait, gap, closing, radius, topSpeed(world, ball), acceleration);
            }
            touch.time += wait;
        }
        return false;
    }
}
