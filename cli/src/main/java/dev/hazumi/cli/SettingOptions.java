package dev.hazumi.cli;

import dev.hazumi.core.play.Motion;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.read.SceneLoader;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The --set option of every command that takes a scene. */
final class SettingOptions {
    @Option(
            names = "--set",
            paramLabel = "KNOB=VALUE",
            description = "Turns a knob, or sets the key at a path such as look.shading or balls[0].radius."
                    + " VALUE is JSON or bare text. Repeat it for more.")
    List<String> pairs = new ArrayList<>();

    /** For a command whose SCENE was left out. */
    void refuseWithoutScene() {
        if (!pairs.isEmpty()) {
            throw new BadInput("--set needs a SCENE to apply to");
        }
    }

    /** Loads a preset, a file or, for "-", standard input, with these settings. */
    LoadedScene load(String scene) {
        return SceneLoader.load(scene, SceneLoader.settings(pairs));
    }

    /** The same scene's motion, at step 0. */
    Motion start(String scene) {
        return SceneLoader.start(scene, SceneLoader.settings(pairs));
    }
}
