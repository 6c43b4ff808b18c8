package dev.hazumi.core.stagger;

import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;

/** The keys of the profiles that can take the place of the jump. */
public final class ProfileKeys {
    public static final Key RESTITUTION =
            Key.number("restitution", 0, 1, 0.6).help("The share of speed that survives a bounce.");
    public static final Key SQUASH =
            Key.number("squash", 0, 0.8, 0.3).help("By what share the first landing flattens a dot.");
    public static final Key REST_FRAMES =
            Key.number("restFrames", 0, 10_000, 12).help("At rest before it repeats.");
    public static final Key BOUNCE = Key.group(
                    "bounce", Jump.HEIGHT, RESTITUTION, Jump.FALL_FRAMES, REST_FRAMES, SQUASH)
            .extra()
            .help("In place of the jump: a ball that is tossed up and bounces until it rests.");

    public static final Key FRAMES = Key.number("frames", 1, 10_000, 48).help("For swelling and shrinking again.");
    public static final Key LOW_SCALE = Key.number("scale", 0, 10, 0.4).help("Its size between beats, as a share.");
    public static final Key LOW_OPACITY = Key.number("opacity", 0, 1, 0.4).help("Its opacity between beats.");
    public static final Key PULSE = Key.group("pulse", FRAMES, REST_FRAMES, LOW_SCALE, LOW_OPACITY)
            .extra()
            .help("In place of the jump: a dot that swells and brightens where it is.");

    public static final Key FRAME = Key.number("frame", 0, 100_000, 0).help("When; the last one ends the period.");
    public static final Key LIFT =
            Key.number("lift", -Limits.LENGTH, Limits.LENGTH, 0).help("Above its rest, px.");
    public static final Key SCALE = Key.number("scale", 0, 10, 1).help("Its size, as a share.");
    public static final Key OPACITY = Key.number("opacity", 0, 1, 1).help("From 0, unseen, to 1.");
    public static final Key EASE =
            Jump.easing("ease", 0.42, 0, 0.58, 1).help("On the way to the next keyframe, as a CSS cubic-bezier().");
    public static final Key KEYFRAMES = Key.list("keyframes", 2, 1000, Key.group("", FRAME, LIFT, SCALE, OPACITY, EASE))
            .extra()
            .help("In place of the jump: a motion of your own.");

    private ProfileKeys() {}
}
