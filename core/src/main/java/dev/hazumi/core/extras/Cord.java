package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;

/**
 * The string of one ball. Before each step it finds the pull that leaves the ball on its circle after that step, and
 * afterwards takes back the half of it that belongs to the next. That is RATTLE, which keeps a swing's energy.
 */
final class Cord {
    /** The share of its speed that a ball of friction 1 loses to its string in a second. */
    private static final double DAMPING = 1.5;

    final int ball;
    final Point anchor;
    final double length;

    private final Point start;
    private final World world;
    private final Balls balls;
    // From the anchor to the ball before the last step, and the pull along that in 1/s²: 0 for a slack string.
    private double armX;
    private double armY;
    private double tension;

    Cord(Stage stage, int ball, Point start, Point anchor, double length) {
        this.ball = ball;
        this.start = start;
        this.anchor = anchor;
        this.length = length;
        world = stage.world;
        balls = stage.balls;
    }

    void slacken() {
        tension = 0;
    }

    /** Pulls for the coming step. */
    void pull() {
        double step = World.STEP;
        armX = balls.x[ball] - anchor.x();
        armY = balls.y[ball] - anchor.y();
        double distance = Portable.length(armX, armY) + Point.TINY;
        // Where the step would take it without a string, along the string and across it.
        double toX = armX + (balls.vx[ball] + world.gravityX() * step / 2) * step;
        double toY = armY + (balls.vy[ball] + world.gravityY() * step / 2) * step;
        double along = (toX * armX + toY * armY) / distance;
        double across = (toY * armX - toX * armY) / distance;
        double excess = along - Math.sqrt(Math.max(0, length * length - across * across));
        tension = 2 * Math.max(0, excess) / (step * step) / distance;
        world.support(ball, -tension * armX, -tension * armY);
    }

    /** Leaves the ball moving along its circle, and returns the work that the string did in the step. */
    double finishStep() {
        // A ball that an emitter has put back at its start did not swing there.
        if (tension == 0 || (balls.x[ball] == start.x() && balls.y[ball] == start.y())) {
            return 0;
        }
        double dx = balls.x[ball] - anchor.x();
        double dy = balls.y[ball] - anchor.y();
        double work = tension * (armX * (armX - dx) + armY * (armY - dy)) / balls.inverseMass[ball] - energy();
        double vx = balls.vx[ball] + tension * armX * (World.STEP / 2);
        double vy = balls.vy[ball] + tension * armY * (World.STEP / 2);
        double outward = (vx * dx + vy * dy) / (dx * dx + dy * dy + Point.TINY);
        balls.vx[ball] = vx - outward * dx;
        balls.vy[ball] = vy - outward * dy;
        work += energy();
        double kept = 1 - DAMPING * World.STEP * balls.friction[ball];
        balls.spin[ball] *= kept;
        slow(kept);
        return work;
    }

    /** Leaves the ball this share of its speed. */
    void slow(double kept) {
        balls.vx[ball] *= kept;
        balls.vy[ball] *= kept;
    }

    /** The ball's energy of motion. */
    double energy() {
        return balls.speed(ball) * balls.speed(ball) / (2 * balls.inverseMass[ball]);
    }
}
