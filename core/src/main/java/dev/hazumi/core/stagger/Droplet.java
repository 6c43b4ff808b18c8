package dev.hazumi.core.stagger;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;

/** The drop that parts from a dot's top at each landing, and floats up as it shrinks. */
public final class Droplet {
    private static final Key LEAD = Key.number("leadFrames", 0, 1000, 3).help("It appears this long before it parts.");
    private static final Key LIFE =
            Key.number("lifeFrames", 0, 10_000, 30).help("From appearing to vanishing; at most one period.");
    private static final Key SIZE = Key.number("size", 0, 1, 0.72).help("At first, as a share of the dot's width.");
    private static final Key SHRINK = Key.number("shrink", 0.01, 1, 0.92).help("Its radius after a frame, as a share.");
    private static final Key APPROACH =
            Key.number("approach", 0.01, 1, 0.88).help("Its distance to its height after a frame, as a share.");
    private static final Key HEIGHT =
            Key.number("height", -Limits.LENGTH, Limits.LENGTH, 44).help("Where it heads, px above the dot's rest.");
    public static final Key KEY = Key.group("droplet", LEAD, LIFE, SIZE, SHRINK, APPROACH, HEIGHT)
            .or(Node.of(true))
            .help("A drop that parts at each landing; false for none.");

    private final Loader loader;
    private final Node settings;

    public Droplet(Loader loader, Node settings) {
        this.loader = loader;
        this.settings = settings;
    }

    /** In px at a frame of the profile; 0 while there is no droplet. */
    public double radius(double frame) {
        double apart = framesApart(frame);
        boolean lives = settings.isOn() && apart + LEAD.numberIn(settings) < LIFE.numberIn(settings);
        return lives ? SIZE.numberIn(settings) * loader.width / 2 * ratio(SHRINK, Math.max(0, apart)) : 0;
    }

    /** How far its centre is above the dot's rest, px. */
    public double lift(double frame) {
        double apart = framesApart(frame);
        double height = HEIGHT.numberIn(settings);
        return apart < 0 ? cap(frame) : height + (cap(loader.profile.landing()) - height) * ratio(APPROACH, apart);
    }

    /** Frames since it parted; negative while it still rides on the dot. */
    private double framesApart(double frame) {
        double lead = LEAD.numberIn(settings);
        return Portable.wrap(frame - loader.profile.landing() + lead, loader.profile.period()) - lead;
    }

    /** The centre of the dot's round top. */
    private double cap(double frame) {
        return loader.profile.lift(frame) + loader.stretch(frame) * (loader.height - loader.width) / 2;
    }

    private double ratio(Key perFrame, double frames) {
        return Portable.exp(frames * Portable.log(perFrame.numberIn(settings)));
    }
}
