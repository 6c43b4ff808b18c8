package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.AY;
import static dev.hazumi.core.physics.Rows.INVERSE_MASS;
import static dev.hazumi.core.physics.Rows.LOAD;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.SHIFT;
import static dev.hazumi.core.physics.Rows.SPIN;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

import dev.hazumi.core.math.Portable;

/** Copies the balls that are awake into the solver's rows before a step, and back after it. */
final class Mirror {
    private Mirror() {}

    /** Returns at least the sum of the speeds of those that may meet others. */
    static double readAwake(World world) {
        double speeds = 0;
        for (int k = 0; k < world.sleep.awakeCount; k++) {
            int ball = world.sleep.awake[k];
            read(world, ball);
            speeds += world.neighbours.isAmongOthers(ball) ? Rows.bound(world.rows, ball + VX) : 0;
        }
        return speeds;
    }

    static void read(World world, int ball) {
        double[] rows = world.rows;
        Balls balls = world.balls;
        int i = ball >> SHIFT;
        rows[ball + X] = balls.x[i];
        rows[ball + Y] = balls.y[i];
        rows[ball + VX] = balls.vx[i];
        rows[ball + VY] = balls.vy[i];
        rows[ball + SPIN] = balls.spin[i];
        rows[ball + RADIUS] = balls.radius[i];
        rows[ball + AX] = world.gravityX + world.pushX[i];
        rows[ball + AY] = world.gravityY + world.pushY[i];
        double strain = rows[ball + LOAD] * world.substep / balls.radius[i];
        double own = balls.inverseMass[i];
        rows[ball + INVERSE_MASS] = strain * own > Tuning.STRAINED ? brace(world, ball, strain, own) : own;
    }

    /**
     * A light ball would be crushed under much heavier ones, so it takes on mass while they bear on it, up to that of
     * the heaviest. Its weight and momentum stay. Returns its inverse mass for this step.
     */
    private static double brace(World world, int ball, double strain, double own) {
        double[] rows = world.rows;
        double before = rows[ball + INVERSE_MASS];
        double lightness =
                Portable.clamp(Tuning.CRUSHED / strain, Math.max(world.heaviest, Tuning.BRACE * before), before);
        for (int axis = ball; axis <= ball + Y; axis++) {
            rows[axis + VX] *= lightness / before;
            rows[axis + AX] *= lightness / own;
        }
        return lightness;
    }

    static void writeAwake(World world) {
        double[] rows = world.rows;
        Balls balls = world.balls;
        for (int k = 0; k < world.sleep.awakeCount; k++) {
            int ball = world.sleep.awake[k];
            int i = ball >> SHIFT;
            balls.x[i] = rows[ball + X];
            balls.y[i] = rows[ball + Y];
            balls.vx[i] = rows[ball + VX];
            balls.vy[i] = rows[ball + VY];
            balls.spin[i] = rows[ball + SPIN];
        }
    }
}
