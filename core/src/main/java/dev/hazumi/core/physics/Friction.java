package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Pairs.GRIP;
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

    /**
     * Applies again the impulses of the substep before and then corrects them, both within what each contact bore in
     * that substep. Limits that changed in between would feed a ball that is jammed in a corner ever more energy.
     */
    static void apply(World world) {
        pass(world, false);
        pass(world, true);
    }

    private static void pass(World world, boolean corrects) {
        Contacts contacts = world.contacts;
        Touch touch = world.touch;
        double[] rows = world.rows;
        double[] impulses = world.pairs.impulses;
        for (int k = 0; k < contacts.end; k += Contacts.SIZE) {
            int a = contacts.bodies[k];
            int b = contacts.bodies[k + 1];
            int pair = contacts.bodies[k + Contacts.PAIR];
            double nx = contacts.values[k];
            double ny = contacts.values[k + 1];
            double turnA = inverseInertia(rows, a);
            double turnB = inverseInertia(rows, b);
            double stopsSlip = 0;
            if (corrects) {
                touch.normalX = nx;
                touch.normalY = ny;
                double slip = touch.slip(a, b) + world.sides.speed(contacts.bodies[k + Contacts.SIDE], Sides.SLIDING);
                stopsSlip = slip * contacts.values[k + Contacts.MASS] / (1 + Tuning.SPIN_RESPONSE);
            } else {
                int[] links = world.pairs.links;
                impulses[pair + GRIP] =
                        touch.friction(links[pair + Pairs.FIRST], links[pair + Pairs.SECOND]) * impulses[pair];
            }
            double grip = impulses[pair + GRIP];
            double slide = change(impulses, pair + SLIDE, stopsSlip, grip, corrects);
            Rows.add(rows, a + VX, ny, -nx, slide * rows[a + INVERSE_MASS]);
            Rows.add(rows, b + VX, -ny, nx, slide * rows[b + INVERSE_MASS]);
            // Rolling is resisted from the spins that sliding leaves. Both at once would overshoot, and rock for ever.
            double spinA = rows[a + SPIN] - slide * rows[a + RADIUS] * turnA;
            double spinB = rows[b + SPIN] - slide * rows[b + RADIUS] * turnB;
            double stopsRoll = corrects ? 0.5 * (spinB - spinA) / (turnA + turnB) : 0;
            double resistance = Tuning.ROLLING_RESISTANCE * grip * Math.min(rows[a + RADIUS], rows[b + RADIUS]);
            double roll = change(impulses, pair + ROLL, stopsRoll, resistance, corrects);
            rows[a + SPIN] = spinA - roll * turnA;
            rows[b + SPIN] = spinB + roll * turnB;
        }
    }

    /** Lowers an impulse by an amount, as far as a limit on its size allows. Returns how much is yet to be applied. */
    private static double change(double[] impulses, int at, double amount, double limit, boolean applied) {
        double before = impulses[at];
        impulses[at] = Portable.clamp(before - amount, -limit, limit);
        return impulses[at] - (applied ? before : 0);
    }

    private static double inverseInertia(double[] rows, int body) {
        return Tuning.SPIN_RESPONSE * rows[body + INVERSE_MASS] / (rows[body + RADIUS] * rows[body + RADIUS]);
    }
}
