package dev.hazumi.core.physics;

import dev.hazumi.core.math.Portable;

/** Sliding friction and rolling resistance at resting contacts. */
final class Friction {
    private final Balls balls;
    private final Contacts contacts;

    Friction(Balls balls, Contacts contacts) {
        this.balls = balls;
        this.contacts = contacts;
    }

    /** Applies again the impulses of the substep before. */
    void resume(Pairs pairs) {
        double[] impulses = pairs.frictionImpulse;
        for (int k = 0; k < contacts.count; k++) {
            int pair = contacts.pair[k];
            if (pairs.normalImpulse[pair] > 0) {
                apply(k, impulses[2 * pair], impulses[2 * pair + 1]);
            } else {
                impulses[2 * pair] = 0;
                impulses[2 * pair + 1] = 0;
            }
        }
    }

    void solve(Pairs pairs) {
        double[] impulses = pairs.frictionImpulse;
        double[] radius = balls.radius;
        for (int k = 0; k < contacts.count; k++) {
            int pair = contacts.pair[k];
            int a = contacts.first[k];
            int b = contacts.second[k];
            double grip = contacts.friction[k] * pairs.normalImpulse[pair];
            double slip = balls.slip(a, b, contacts.normalX[k], contacts.normalY[k]) + contacts.surfaceTangent[k];
            double slid = impulses[2 * pair];
            double slide = Portable.clamp(slid - slip * contacts.mass[k] / (1 + Tuning.SPIN_RESPONSE), -grip, grip);

            double arm = b == balls.count || radius[a] < radius[b] ? radius[a] : radius[b];
            double resistance = Tuning.ROLLING_RESISTANCE * grip * arm;
            double rolled = impulses[2 * pair + 1];
            double turning = (balls.spin[b] - balls.spin[a]) / (inverseInertia(a) + inverseInertia(b));
            double roll = Portable.clamp(rolled - 0.5 * turning, -resistance, resistance);

            impulses[2 * pair] = slide;
            impulses[2 * pair + 1] = roll;
            apply(k, slide - slid, roll - rolled);
        }
    }

    private void apply(int k, double slide, double roll) {
        int a = contacts.first[k];
        int b = contacts.second[k];
        balls.exchange(a, b, contacts.normalX[k], contacts.normalY[k], 0, slide, 0);
        balls.spin[a] -= roll * inverseInertia(a);
        balls.spin[b] += roll * inverseInertia(b);
    }

    private double inverseInertia(int ball) {
        return Tuning.SPIN_RESPONSE * balls.inverseMass[ball] / (balls.radius[ball] * balls.radius[ball]);
    }
}
