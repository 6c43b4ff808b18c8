package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Pairs.ROLL;
import static dev.hazumi.core.physics.Pairs.SLIDE;
import static dev.hazumi.core.physics.Rows.INVERSE_MASS;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.SPIN;
import static dev.hazumi.core.physics.Rows.VX;

import dev.hazumi.core.math.Portable;

/** Sliding friction and rolling resistance at resting contacts. */
final class Friction {
    private Friction() {}

    /** Applies again the impulses of the substep before or, once the contacts are solved, corrects them. */
    static void apply(World world, boolean solved) {
        Contacts contacts = world.contacts;
        Touch touch = world.touch;
        double[] rows = world.rows;
        double[] impulses = world.pairs.impulses;
        for (int k = 0; k < contacts.end; k += Contacts.SIZE) {
            int a = contacts.bodies[k];
            int b = contacts.bodies[k + 1];
            int pair = contacts.bodies[k + Contacts.PAIR];
            double nx = contacts.values[2 * k];
            double ny = contacts.values[2 * k + 1];
            double turnA = inverseInertia(rows, a);
            double turnB = inverseInertia(rows, b);
            double slide = impulses[pair + SLIDE];
            double roll = impulses[pair + ROLL];
            if (solved) {
                touch.normalX = nx;
                touch.normalY = ny;
                int[] links = world.pairs.links;
                double grip = touch.friction(links[pair + Pairs.FIRST], links[pair + Pairs.SECOND]) * impulses[pair];
                double slip =
                        touch.slip(a, b) + (k < contacts.solidEnd ? contacts.values[2 * k + Contacts.SLIDING] : 0);
                double stopsSlip = slip * contacts.values[2 * k + Contacts.MASS] / (1 + Tuning.SPIN_RESPONSE);
                double stopsRoll = 0.5 * (rows[b + SPIN] - rows[a + SPIN]) / (turnA + turnB);
                double resistance = Tuning.ROLLING_RESISTANCE * grip * Math.min(rows[a + RADIUS], rows[b + RADIUS]);
                slide = change(impulses, pair + SLIDE, stopsSlip, grip);
                roll = change(impulses, pair + ROLL, stopsRoll, resistance);
            }
            Rows.add(rows, a + VX, ny, -nx, slide * rows[a + INVERSE_MASS]);
            Rows.add(rows, b + VX, -ny, nx, slide * rows[b + INVERSE_MASS]);
            rows[a + SPIN] -= (slide * rows[a + RADIUS] + roll) * turnA;
            rows[b + SPIN] -= (slide * rows[b + RADIUS] - roll) * turnB;
        }
    }

    /** Lowers an impulse by an amount, as far as a limit on its size allows, and returns the change. */
    private static double change(double[] impulses, int at, double amount, double limit) {
        double before = impulses[at];
        impulses[at] = Portable.clamp(before - amount, -limit, limit);
        return impulses[at] - before;
    }

    private static double inverseInertia(double[] rows, int body) {
        return Tuning.SPIN_RESPONSE * rows[body + INVERSE_MASS] / (rows[body + RADIUS] * rows[body + RADIUS]);
    }
}
