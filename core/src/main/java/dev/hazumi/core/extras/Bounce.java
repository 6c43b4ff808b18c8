package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Jump;
import dev.hazumi.core.stagger.Profile;
import dev.hazumi.core.stagger.ProfileKeys;

/**
 * A ball that is tossed up and bounces until it rests. Each flight is a parabola under one gravity, and starts with
 * the restitution's share of the speed before. Between flights the ball flattens with its underside on the ground.
 */
final class Bounce implements Profile {
    /** Bounces lower than this share of the first are left out. */
    private static final double LOWEST = 0.01;

    private static final int MOST_FLIGHTS = 64;
    /** The first landing takes this share of the first fall's time. */
    private static final double CONTACT = 0.36;

    private final double height;
    private final double restitution;
    private final double fallFrames;
    private final double contactFrames;
    private final double squash;
    private final double halfHeight;
    /** When it comes to rest. */
    private final double end;

    private final double period;

    // At the frame that was last looked up.
    private double lift;
    private double speed;

    /** For dots of this half height. */
    Bounce(Node settings, double halfHeight) {
        this.halfHeight = halfHeight;
        height = Jump.HEIGHT.numberIn(settings);
        restitution = ProfileKeys.RESTITUTION.numberIn(settings);
        fallFrames = Jump.FALL_FRAMES.numberIn(settings);
        squash = ProfileKeys.SQUASH.numberIn(settings);
        contactFrames = squash > 0 ? CONTACT * fallFrames : 0;
        // A ball that loses nothing makes the same flight for ever, so one is its period.
        boolean endless = restitution == 1;
        double frames = 0;
        double share = 1;
        for (int i = 0; i < (endless ? 1 : MOST_FLIGHTS) && share * share >= LOWEST; i++) {
            frames += share * (2 * fallFrames + contactFrames);
            share *= restitution;
        }
        end = frames;
        period = endless ? end : end + ProfileKeys.REST_FRAMES.numberIn(settings) + contactFrames;
    }

    @Override
    public double period() {
        return period;
    }

    @Override
    public double landing() {
        return 2 * fallFrames;
    }

    @Override
    public double lift(double frame) {
        lookUp(frame);
        return lift;
    }

    @Override
    public double speed(double frame) {
        lookUp(frame);
        return speed;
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

    private void lookUp(double frame) {
        if (frame >= end) {
            // It crouches for the next toss.
            press(frame - (period - contactFrames), 1);
            return;
        }
        double share = 1;
        double since = frame;
        while (since >= share * (2 * fallFrames + contactFrames) && share * restitution > LOWEST) {
            since -= share * (2 * fallFrames + contactFrames);
            share *= restitution;
        }
        double fromApex = since / fallFrames - share;
        lift = height * (share * share - fromApex * fromApex);
        speed = -2 * height * fromApex / fallFrames;
        if (fromApex > share) {
            press(since - 2 * share * fallFrames, share);
        }
    }

    /** On the ground, this many frames after meeting it with a share of the greatest speed. */
    private void press(double frames, double share) {
        boolean pressed = frames >= 0 && frames < share * contactFrames;
        double rate = Math.PI / (share * contactFrames);
        double depth = share * squash * halfHeight;
        lift = pressed ? -depth * Portable.sin(rate * frames) : 0;
        speed = pressed ? -depth * rate * Portable.cos(rate * frames) : 0;
    }
}
