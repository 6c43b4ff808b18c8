package dev.hazumi.core.stagger;

import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;

/** The keys for where a loader's dots stand, and in what order they start. */
public final class FormationKeys {
    public static final Key LAYOUT = Key.choice(
                    "layout", Key.option("row"), Key.option("column"), Key.option("grid"), Key.option("ring"))
            .extra()
            .help("How the dots stand. In a column they jump rightwards, and in a ring outwards.");
    public static final Key COLUMNS = Key.whole("columns", 0, 2500, 0).extra().help("Of a grid; 0 makes it square.");
    public static final Key RADIUS =
            Key.number("radius", 0, Limits.LENGTH).extra().help("Of a ring, px; by default what keeps the gap.");

    public static final Key FROM = Key.choice(
                    "from",
                    Key.option("start"),
                    Key.option("center"),
                    Key.option("end"),
                    Key.option("edges"),
                    Key.option("index"),
                    Key.option("random"))
            .help("Where the wave begins.");
    public static final Key INDEX = Key.whole("index", 0, 2499, 0).help("The dot that it begins at, from 0.");
    public static final Key AXIS = Key.choice("axis", Key.option("both"), Key.option("x"), Key.option("y"))
            .help("Which way distances count in a grid.");
    public static final Key SPREAD = Key.number("spreadFrames", -10_000, 10_000)
            .help("From the first dot to the last, however many there are; in place of staggerFrames.");
    public static final Key WAVES = Key.number("waves", -100, 100)
            .help("Spreads the dots evenly over this many periods, so a wave runs round a ring without a seam.");
    public static final Key EASE =
            Jump.easing("ease", 0, 0, 1, 1).help("Spaces the delays along a CSS cubic-bezier().");
    public static final Key STAGGER = Key.group("stagger", FROM, INDEX, AXIS, SPREAD, WAVES, EASE)
            .extra()
            .help("The order and spacing of the dots' starts.");

    private FormationKeys() {}
}
