package dev.hazumi.core.stagger;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;

/** A rise along one easing, a fall along another, and a wobble that comes from the speed of the landing alone. */
public final class Jump implements Profile {
    public static final Key HEIGHT = Key.number("height", 0, Limits.LENGTH, 40).help("Of the apex, px.");
    private static final Key RISE_FRAMES =
            Key.number("riseFrames", 1, 10_000, 20).help("From lift-off to the apex.");
    public static final Key FALL_FRAMES =
            Key.number("fallFrames", 1, 10_000, 17).help("From the apex to touch-down.");
    public static final Key REST_FRAMES =
            Key.number("restFrames", 0, 10_000, 41).help("From touch-down to the next lift-off.");
    public static final Key RISE = easing("rise", 0.2, 0, 0.25, 1).help("The four numbers of a CSS cubic-bezier().");
    public static final Key FALL = easing("fall", 0.42, 0, 1, 1).help("The four numbers of a CSS cubic-bezier().");
    private static final Key FREQUENCY = Key.number("wobbleFrequency", 0.01, 3, 0.36)
            .help("ω of the landing's wobble, radians per frame.")
            .extra();
    private static final Key DECAY = Key.number("wobbleDecay", 0, 5, 0.15)
            .help("λ of that wobble, per frame.")
            .extra();
    public static final Key KEY = Key.group(
                    "jump", HEIGHT, RISE_FRAMES, FALL_FRAMES, REST_FRAMES, RISE, FALL, FREQUENCY, DECAY)
            .help("The motion of one dot.");

    private final double height;
    private final double riseFrames;
    private final double fallFrames;
    private final double restFrames;
    private final Easing rise;
    private final Easing fall;
    private final double frequency;
    private final double decay;
    private final double landingSpeed;

    public Jump(Node settings) {
        height = HEIGHT.numberIn(settings);
        riseFrames = RISE_FRAMES.numberIn(settings);
        fallFrames = FALL_FRAMES.numberIn(settings);
        restFrames = REST_FRAMES.numberIn(settings);
        rise = Easing.of(RISE.in(settings));
        fall = Easing.of(FALL.in(settings));
        frequency = FREQUENCY.numberIn(settings);
        decay = DECAY.numberIn(settings);
        landingSpeed = fall.slope(1) * height / fallFrames;
    }

    /** A key for the four numbers of an easing. */
    public static Key easing(String name, double... fallback) {
        return Key.numbers(name, 4, -10, 10).or(Node.numbers(fallback)).asEasing();
    }

    @Override
    public double period() {
        return landing() + restFrames;
    }

    @Override
    public double landing() {
        return riseFrames + fallFrames;
    }

    @Override
    public double lift(double frame) {
        if (frame >= landing()) {
            return -depth(frame - landing());
        }
        double flight =
                frame < riseFrames ? rise.at(frame / riseFrames) : 1 - fall.at((frame - riseFrames) / fallFrames);
        // What is left of the last wobble fades out during the flight, so nothing jumps where the loop wraps.
        return height * flight - depth(frame + restFrames) * (1 - Portable.smooth(frame / landing()));
    }

    @Override
    public double speed(double frame) {
        if (frame >= landing()) {
            return -sinking(frame - landing());
        }
        double flight = frame < riseFrames
                ? rise.slope(frame / riseFrames) / riseFrames
                : -fall.slope((frame - riseFrames) / fallFrames) / fallFrames;
        double share = frame / landing();
        return height * flight
                - sinking(frame + restFrames) * (1 - Portable.smooth(share))
                + depth(frame + restFrames) * 6 * share * (1 - share) / landing();
    }

    /** How far the dot is below its rest, this many frames after touch-down. */
    private double depth(double frames) {
        return fadedLandingSpeed(frames) / frequency * Portable.sin(frequency * frames);
    }

    private double sinking(double frames) {
        return fadedLandingSpeed(frames) * Portable.cos(frequency * frames) - decay * depth(frames);
    }

    private double fadedLandingSpeed(double frames) {
        return landingSpeed * Portable.exp(-decay * frames);
    }
}
