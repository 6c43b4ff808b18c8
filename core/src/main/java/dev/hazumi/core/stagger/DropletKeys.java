package dev.hazumi.core.stagger;

import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;

/** The keys of a loader's droplet. */
public final class DropletKeys {
    public static final Key LEAD = Key.number("leadFrames", 0, 1000, 3)
            .help("It appears this long before it parts.")
            .extra();
    public static final Key LIFE = Key.number("lifeFrames", 0, 10_000, 30)
            .help("From appearing to vanishing; at most one period.")
            .extra();
    public static final Key SIZE = Key.number("size", 0, 1, 0.72)
            .help("At first, as a share of the dot's width.")
            .extra();
    public static final Key SHRINK = Key.number("shrink", 0.01, 1, 0.92)
            .help("Its radius after a frame, as a share.")
            .extra();
    public static final Key APPROACH = Key.number("approach", 0.01, 1, 0.88)
            .help("Its distance to its height after a frame, as a share.")
            .extra();
    public static final Key HEIGHT = Key.number("height", -Limits.LENGTH, Limits.LENGTH, 44)
            .help("Where it heads, px above the dot's rest.")
            .extra();
    public static final Key DROPLET = Key.group("droplet", LEAD, LIFE, SIZE, SHRINK, APPROACH, HEIGHT)
            .or(Node.of(true))
            .help("A drop that parts at each landing; false for none.");

    private DropletKeys() {}
}
