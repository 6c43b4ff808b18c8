package dev.hazumi.core.physics;

/**
 * Where balls are within a substep, and when they touch. A ball's state is that of the substep's end, and times count
 * back from there, so they are negative. A ball in free flight follows the exact parabola, and a supported one a line.
 */
final class Paths {
    /** No touch before the substep ends. */
    static final double NEVER = 1;

    /** A gap below this share of a radius is a touch. */
    static final double TOUCHING = 1e-6;
    /** Advances towards a solid in one search; a longer way is picked up again from where it ended. */
    private static final int MOST_ADVANCES = 48;

    /** The scene's time at the substep's end. */
    double end = Double.NaN;

    double substep = World.STEP;
    /** Whether any ball is accelerated. */
    boolean curved;
    /** How fast the ball closed on the solid at the last touch found; 0 where the search only got that far. */
    double closing = Double.NaN;

    private final Balls balls;

    Paths(Balls balls) {
        this.balls = balls;
    }

    double ax(int ball) {
        return curved && balls.load[ball] == 0 ? balls.ax[ball] : 0;
    }

    double ay(int ball) {
        return curved && balls.load[ball] == 0 ? balls.ay[ball] : 0;
    }

    double x(int ball, double time) {
        return balls.x[ball] + (balls.vx[ball] + 0.5 * ax(ball) * time) * time;
    }

    double y(int ball, double time) {
        return balls.y[ball] + (balls.vy[ball] + 0.5 * ay(ball) * time) * time;
    }

    /** At least the ball's speed at any moment of the substep. */
    double topSpeed(int ball) {
        return balls.speed(ball) + (Math.abs(ax(ball)) + Math.abs(ay(ball))) * substep;
    }

    /** When two balls first touch while closing, from {@code now} on. Gravity moves both alike, so it drops out. */
    double touch(int a, int b, double now) {
        double vx = balls.vx[b] - balls.vx[a];
        double vy = balls.vy[b] - balls.vy[a];
        double dx = balls.x[b] - balls.x[a] + vx * now;
        double dy = balls.y[b] - balls.y[a] + vy * now;
        double approach = -(dx * vx + dy * vy);
        double touch = balls.radius[a] + balls.radius[b];
        double excess = dx * dx + dy * dy - touch * touch;
        // One test, which nearly always fails, rules out both the pairs that part and those that are too far.
        if (excess + Math.abs(excess) >= -4 * approach * now) {
            return NEVER;
        }
        double discriminant = approach * approach - (vx * vx + vy * vy) * excess;
        return excess <= 0 ? now : discriminant > 0 ? now + excess / (approach + Math.sqrt(discriminant)) : NEVER;
    }

    /**
     * When a ball of this radius first touches a solid while closing, from {@code now} on. It advances to where it
     * would meet the solid's tangent, which is exact for a wall and never too far for anything convex.
     */
    double touch(int ball, double radius, Solid solid, double now) {
        double time = now;
        for (int advance = 0; advance < MOST_ADVANCES && time <= 0; advance++) {
            double gap = Math.max(0, solid.distance(x(ball, time), y(ball, time), end + time) - radius);
            double pull = -(ax(ball) * solid.normalX + ay(ball) * solid.normalY);
            closing = pull * time
                    - (balls.vx[ball] - solid.velocityX) * solid.normalX
                    - (balls.vy[ball] - solid.velocityY) * solid.normalY;
            boolean touching = gap < TOUCHING * radius;
            if (touching && closing * substep > TOUCHING * radius) {
                return time;
            }
            double root = Math.sqrt(closing * closing + 2 * pull * gap);
            double wait =
                    closing > 0 && root >= 0 ? 2 * gap / (closing + root) : pull > 0 ? (root - closing) / pull : NEVER;
            if (touching) {
                // A ball that lies on the surface is looked at again soon, rather than at once and without end.
                wait = Math.max(wait, substep / 16);
            }
            if (!solid.isStillAndConvex()) {
                wait = solid.safeWait(
                        wait, gap, closing, radius, topSpeed(ball), Math.abs(ax(ball)) + Math.abs(ay(ball)));
            }
            time += wait;
        }
        closing = 0;
        return time;
    }
}
