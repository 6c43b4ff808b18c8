package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Easing;
import dev.hazumi.core.stagger.Profile;
import dev.hazumi.core.stagger.ProfileKeys;
import java.util.ArrayList;
import java.util.List;

/** A profile given as lift, size and opacity at some frames, with an easing from each to the next. */
class Keyframes implements Profile {
    private final List<Keyframe> keyframes = new ArrayList<>();
    private double period;
    /** Where it first comes down to its rest again, or 0. */
    private double landing;

    private double lowest;
    private double highest;
    // The frame that was last looked up, and the values there. While keyframes are added, the lift is the last one's.
    private double frame = -1;
    private double lift;
    private double speed;
    private double scale;
    private double opacity;

    private record Keyframe(double frame, double lift, double scale, double opacity, Easing ease) {}

    /** Those of a scene's list. */
    static Keyframes written(Node list) {
        Keyframes profile = new Keyframes();
        for (int i = 0; i < list.size(); i++) {
            Node keyframe = list.at(i);
            double frame = ProfileKeys.FRAME.numberIn(keyframe);
            if (i > 0 && frame < profile.period + 0.001) {
                throw new InvalidScene("loader.keyframes[" + i + "].frame", "it must be later than the one before");
            }
            profile.add(
                    frame,
                    ProfileKeys.LIFT.numberIn(keyframe),
                    ProfileKeys.SCALE.numberIn(keyframe),
                    ProfileKeys.OPACITY.numberIn(keyframe),
                    Easing.of(ProfileKeys.EASE.in(keyframe)));
        }
        return profile;
    }

    /** A dot that swells from a small and faint state, shrinks again, and rests. */
    static Keyframes pulse(Node settings) {
        double frames = ProfileKeys.FRAMES.numberIn(settings);
        double scale = ProfileKeys.LOW_SCALE.numberIn(settings);
        double opacity = ProfileKeys.LOW_OPACITY.numberIn(settings);
        Easing ease = Easing.of(ProfileKeys.EASE.in(settings));
        Keyframes profile = new Keyframes();
        profile.add(0, 0, scale, opacity, ease);
        profile.add(frames / 2, 0, 1, 1, ease);
        profile.add(frames, 0, scale, opacity, ease);
        profile.add(frames + ProfileKeys.REST_FRAMES.numberIn(settings), 0, scale, opacity, ease);
        return profile;
    }

    /** Adds a keyframe that is no earlier than the last. */
    final void add(double at, double itsLift, double itsScale, double itsOpacity, Easing ease) {
        keyframes.add(new Keyframe(at, itsLift, itsScale, itsOpacity, ease));
        if (landing == 0 && lift > 0 && itsLift <= 0) {
            landing = at;
        }
        period = at;
        lift = itsLift;
        lowest = Math.min(lowest, lift);
        highest = Math.max(highest, lift);
    }

    /** The middle between its lowest and its highest lift. */
    final double middle() {
        return (lowest + highest) / 2;
    }

    @Override
    public double period() {
        return period;
    }

    @Override
    public double landing() {
        return landing % period;
    }

    @Override
    public double lift(double at) {
        lookUp(at);
        return lift;
    }

    @Override
    public double speed(double at) {
        lookUp(at);
        return speed;
    }

    @Override
    public double scale(double at) {
        lookUp(at);
        return scale;
    }

    @Override
    public double opacity(double at) {
        lookUp(at);
        return opacity;
    }

    private void lookUp(double at) {
        if (at != frame) {
            frame = at;
            int next = 1;
            while (next < keyframes.size() - 1 && keyframes.get(next).frame <= at) {
                next++;
            }
            Keyframe from = keyframes.get(next - 1);
            Keyframe to = keyframes.get(next);
            double share = (at - from.frame) / (to.frame - from.frame);
            double progress = from.ease.at(share);
            lift = Portable.mix(from.lift, to.lift, progress);
            speed = share < 0 ? 0 : (to.lift - from.lift) * from.ease.slope(share) / (to.frame - from.frame);
            scale = Math.max(0, Portable.mix(from.scale, to.scale, progress));
            opacity = Portable.clamp(Portable.mix(from.opacity, to.opacity, progress), 0, 1);
        }
    }
}
