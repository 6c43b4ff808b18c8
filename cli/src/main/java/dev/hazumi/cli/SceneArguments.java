package dev.hazumi.cli;

import dev.hazumi.core.play.Motion;
import dev.hazumi.export.LoadedScene;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** SCENE and its --set options. */
final class SceneArguments {
    static final String HELP = "A preset's name, a JSON or YAML file, or - for standard input.";

    @Parameters(index = "0", paramLabel = "SCENE", description = HELP)
    String scene = "";

    @Mixin
    SettingOptions settings = new SettingOptions();

    LoadedScene load() {
        return settings.load(scene);
    }

    Motion start() {
        return settings.start(scene);
    }
}
