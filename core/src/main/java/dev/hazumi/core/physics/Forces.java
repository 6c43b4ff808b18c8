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
        for (int k = 0; k < world.sleep.awakeCount; k++) {
            int ball = world.sleep.awake[k];
            double seconds = world.substep + calm(world, ball);
            rows[ball + VX] += rows[ball + AX] * seconds + rows[ball + CARRIED_X] * rows[ball + INVERSE_MASS];
            rows[ball + VY] += rows[ball + AY] * seconds + rows[ball + CARRIED_Y] * rows[ball + INVERSE_MASS];
            rows[ball + CARRIED_X] = 0;
            rows[ball + CARRIED_Y] = 0;
            rows[ball + LOAD] = 0;
        }
    }

    /**
     * Contacts pass a load on by about one ball a substep, so a deep pile would ring like jelly. This damps a buried
     * ball's speed along its weight, by giving it more or less of that weight: it returns the seconds' worth to add.
     */
    private static double calm(World world, int ball) {
        double[] rows = world.rows;
        double weight = rows[ball + AX] * rows[ball + AX] + rows[ball + AY] * rows[ball + AY];
        double load = rows[ball + LOAD] * rows[ball + INVERSE_MASS] * (1 / (Tuning.BURIED * world.substep));
        if (load * load <= weight || weight == 0) {
            return 0;
        }
        double sinking = (rows[ball + VX] * rows[ball + AX] + rows[ball + VY] * rows[ball + AY]) / weight;
        return Portable.clamp(-Tuning.CALM * sinking, -world.substep, world.substep);
    }
}
