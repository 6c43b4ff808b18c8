package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.AY;
import static dev.hazumi.core.physics.Rows.CARRIED_X;
import static dev.hazumi.core.physics.Rows.CARRIED_Y;
import static dev.hazumi.core.physics.Rows.INVERSE_MASS;
import static dev.hazumi.core.physics.Rows.LOAD;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;

import dev.hazumi.core.math.Portable;

/** Changes the balls' velocities at the start of a substep. */
final class Forces {
    private Forces() {}

    /** Applies gravity, forces and the contact impulses of the substep before. */
    static void accelerate(World world) {
        double[] rows = world.rows;
        double substep = world.substep;
        double perBurial = 1 / (Tuning.BURIED * substep);
        for (int k = 0; k < world.sleep.awakeCount; k++) {
            int ball = world.sleep.awake[k];
            double ax = rows[ball + AX];
            double ay = rows[ball + AY];
            double vx = rows[ball + VX];
            double vy = rows[ball + VY];
            double lightness = rows[ball + INVERSE_MASS];
            double burial = rows[ball + LOAD] * lightness * perBurial;
            double seconds =
                    Portable.clamp(substep - calm(burial, ax * ax + ay * ay, vx * ax + vy * ay), 0, 2 * substep);
            rows[ball + VX] = vx + ax * seconds + rows[ball + CARRIED_X] * lightness;
            rows[ball + VY] = vy + ay * seconds + rows[ball + CARRIED_Y] * lightness;
            rows[ball + CARRIED_X] = 0;
            rows[ball + CARRIED_Y] = 0;
            rows[ball + LOAD] = 0;
        }
    }

    /**
     * Contacts pass a load on by about one ball a substep, so a deep pile would ring like jelly. This damps a buried
     * ball's speed along its weight, by giving it less or more of that weight: it returns the seconds' worth to hold
     * back. It has no branch, since the processor cannot foresee which balls are buried.
     */
    private static double calm(double burial, double weightSquared, double sinking) {
        return (burial * burial > weightSquared ? 1 : 0) * Tuning.CALM * sinking / (weightSquared + 1e-300);
    }
}
