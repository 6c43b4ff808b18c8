package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Easing;
import dev.hazumi.core.stagger.Profile;
import dev.hazumi.core.stagger.ProfileKeys;

/** A profile given as lift, size and opacity at some frames, with an easing from each to the next. */
final class Keyframes implements Profile {
    private final Node keyframes;
    private final double[] frames;

    Keyframes(Node keyframes) {
        this.keyframes = keyframes;
        frames = new double[keyframes.size()];
        for (int i = 0; i < frames.length; i++) {
            frames[i] = ProfileKeys.FRAME.numberIn(keyframes.at(i));
            if (i > 0 && frames[i] < frames[i - 1] + 0.001) {
                throw new InvalidScene("loader.keyframes[" + i + "].frame", "it must be later than the one before");
            }
        }
    }

    /** A dot that swells from a small and faint state, shrinks again, and rests. */
    static Keyframes pulse(Node settings) {
        double frames = ProfileKeys.FRAMES.numberIn(settings);
        double rest = ProfileKeys.REST_FRAMES.numberIn(settings);
        Node low = Node.EMPTY_OBJECT
                .with(ProfileKeys.SCALE.name, ProfileKeys.LOW_SCALE.in(settings))
                .with(ProfileKeys.OPACITY.name, ProfileKeys.LOW_OPACITY.in(settings));
        Node beat = Node.list(low, at(frames / 2, Node.EMPTY_OBJECT), at(frames, low));
        return new Keyframes(rest > 0.01 ? beat.with(beat.size(), at(frames + rest, low)) : beat);
    }

    /** The middle between its lowest and its highest lift. */
    double middle() {
        double lowest = 0;
        double highest = 0;
        for (int i = 0; i < frames.length; i++) {
            lowest = Math.min(lowest, value(ProfileKeys.LIFT, i));
            highest = Math.max(highest, value(ProfileKeys.LIFT, i));
        }
        return (lowest + highest) / 2;
    }

    @Override
    public double period() {
        return frames[frames.length - 1];
    }

    /** Where it first comes down to its rest again. */
    @Override
    public double landing() {
        for (int i = 1; i < frames.length; i++) {
            if (value(ProfileKeys.LIFT, i - 1) > 0 && value(ProfileKeys.LIFT, i) <= 0) {
                return Portable.wrap(frames[i], period());
            }
        }
        return 0;
    }

    @Override
    public double lift(double frame) {
        return between(ProfileKeys.LIFT, frame);
    }

    @Override
    public double speed(double frame) {
        int i = before(frame);
        double rise = value(ProfileKeys.LIFT, i + 1) - value(ProfileKeys.LIFT, i);
        return frame < frames[0] ? 0 : rise * easing(i).slope(share(i, frame)) / (frames[i + 1] - frames[i]);
    }

    @Override
    public double scale(double frame) {
        return Math.max(0, between(ProfileKeys.SCALE, frame));
    }

    @Override
    public double opacity(double frame) {
        return Portable.clamp(between(ProfileKeys.OPACITY, frame), 0, 1);
    }

    private static Node at(double frame, Node keyframe) {
        return keyframe.with(ProfileKeys.FRAME.name, Node.of(frame));
    }

    private double between(Key key, double frame) {
        int i = before(frame);
        double from = value(key, i);
        double to = value(key, i + 1);
        return from == to ? from : Portable.mix(from, to, easing(i).at(share(i, frame)));
    }

    /** The keyframe from which the way to the next leads through this frame. */
    private int before(double frame) {
        int i = 0;
        while (i < frames.length - 2 && frames[i + 1] <= frame) {
            i++;
        }
        return i;
    }

    private double share(int i, double frame) {
        return (frame - frames[i]) / (frames[i + 1] - frames[i]);
    }

    private Easing easing(int i) {
        return Easing.of(ProfileKeys.EASE.in(keyframes.at(i)));
    }

    private double value(Key key, int i) {
        return key.numberIn(keyframes.at(i));
    }
}
