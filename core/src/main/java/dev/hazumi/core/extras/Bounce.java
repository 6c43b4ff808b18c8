package dev.hazumi.core.extras;

import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Easing;
import dev.hazumi.core.stagger.Jump;
import dev.hazumi.core.stagger.ProfileKeys;

/**
 * A ball that is tossed up and bounces until it rests. Each flight is a parabola under one gravity, and starts with
 * the restitution's share of the speed before. Between flights the ball flattens with its underside on the ground.
 */
final class Bounce extends Keyframes {
    /** Bounces lower than this share of the first are left out. */
    private static final double LOWEST = 0.01;

    private static final int MOST_FLIGHTS = 64;
    /** The first landing takes this share of the first fall's time. */
    private static final double CONTACT = 0.36;
    // The height of the first control point that makes an easing half a parabola, or nearly a quarter of a sine wave.
    private static final double PARABOLA = 2.0 / 3;
    private static final double SINE = 0.53;

    private final double halfHeight;

    /** For dots of this half height. */
    Bounce(Node settings, double halfHeight) {
        this.halfHeight = halfHeight;
        double restitution = ProfileKeys.RESTITUTION.numberIn(settings);
        double fall = Jump.FALL_FRAMES.numberIn(settings);
        double depth = ProfileKeys.SQUASH.numberIn(settings) * halfHeight;
        double contact = depth > 0 ? CONTACT * fall : 0;
        // A ball that loses nothing makes the same flight for ever, so one is its period.
        boolean endless = restitution == 1;
        double share = 1;
        for (int i = 0; i < (endless ? 1 : MOST_FLIGHTS) && share * share >= LOWEST; i++) {
            addHump(share * 2 * fall, share * share * Jump.HEIGHT.numberIn(settings), PARABOLA);
            addHump(share * contact, -share * depth, SINE);
            share *= restitution;
        }
        if (!endless) {
            // It rests, and crouches for the next toss.
            addHump(ProfileKeys.REST_FRAMES.numberIn(settings), 0, SINE);
            addHump(contact, -depth, SINE);
        }
    }

    /** It stretches no farther than down to the ground. */
    @Override
    public double tallness(double frame, double stretch) {
        return Math.min(stretch, 1 + lift(frame) / halfHeight);
    }

    @Override
    public double wideness(double frame) {
        return 1 / tallness(frame, 1);
    }

    /** Goes from the ground to a lift, and back the same way. */
    private void addHump(double frames, double lift, double steepness) {
        Easing out = new Easing(1.0 / 3, steepness, 2.0 / 3, 1);
        add(period(), 0, 1, 1, out);
        add(period() + frames / 2, lift, 1, 1, new Easing(1.0 / 3, 0, 2.0 / 3, 1 - steepness));
        add(period() + frames / 2, 0, 1, 1, out);
    }
}
