package dev.hazumi.core.play;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.parts.Drag;
import dev.hazumi.core.parts.Homes;
import dev.hazumi.core.parts.Kick;
import dev.hazumi.core.parts.Orbit;
import dev.hazumi.core.parts.Repulsion;
import dev.hazumi.core.parts.Restart;
import dev.hazumi.core.parts.RestitutionFromMass;
import dev.hazumi.core.parts.VirtualPointer;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Knobs;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.PlayKeys;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Loader;

/** Every key that a scene may have, gathered from where each is used. */
public final class SceneFormat {
    public static final Key VERSION =
            Key.whole("version", 1, Limits.FORMAT_VERSION, 1).help("Of the scene format.");
    public static final Key PRESET =
            Key.text("preset", Limits.TEXT).help("The preset to start from; the other keys change it.");
    public static final Key TITLE = Key.text("title", Limits.TEXT).help("A name for pages and for screen readers.");
    public static final Key ABOUT = Key.text("about", Limits.TEXT).help("What it shows, in one line.");
    public static final Key STILL =
            Key.number("still", 0, 60, 0.5).help("The moment, in seconds, that stands for it when nothing may move.");

    public static final Key ROOT = Key.group(
            "",
            Key.text("$schema", 4096).help("Where editors find this format's JSON Schema."),
            VERSION,
            PRESET,
            Knobs.SET,
            TITLE,
            ABOUT,
            StageKeys.SIZE,
            StageKeys.SEED,
            StageKeys.GRAVITY,
            StageKeys.WALLS,
            StageKeys.COLLISIONS,
            BallKeys.BALLS,
            StageKeys.CONTAINER,
            StageKeys.OBSTACLES,
            PlayKeys.PAGE,
            Kick.KEY,
            RestitutionFromMass.KEY,
            Repulsion.KEY,
            Homes.KEY,
            Orbit.KEY,
            Drag.KEY,
            PlayKeys.BURST,
            PlayKeys.TILT,
            VirtualPointer.KEY,
            Restart.KEY,
            Loader.KEY,
            Look.KEY,
            STILL,
            Knobs.KEY);

    private SceneFormat() {}
}
