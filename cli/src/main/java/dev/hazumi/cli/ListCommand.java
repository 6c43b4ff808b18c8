package dev.hazumi.cli;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.KeyWords;
import dev.hazumi.core.scene.Knob;
import dev.hazumi.core.scene.Node;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "Shows the presets and their knobs.",
        footer = "%nEach knob has its value, its range and what it does. Turn one with --set KNOB=VALUE.")
final class ListCommand implements Runnable {
    private static final int NAME_COLUMNS = 16;
    private static final int VALUE_COLUMNS = 8;
    private static final int RANGE_COLUMNS = 18;

    @Parameters(arity = "0..1", paramLabel = "SCENE", description = "Only this preset or file.")
    @Nullable
    String scene;

    @Mixin
    SettingOptions settings = new SettingOptions();

    @Override
    public void run() {
        StringJoiner text = new StringJoiner("\n");
        if (scene != null) {
            text.add(describe(scene, settings.load(scene).root()));
        } else {
            settings.refuseWithoutScene();
            for (String name : JvmHost.INSTANCE.presetNames()) {
                text.add(describe(
                        name, SceneReader.preset(name, JvmHost.INSTANCE).root()));
            }
        }
        System.out.print(text);
    }

    private static String describe(String name, Node scene) {
        StringBuilder text =
                new StringBuilder(line(name + "  " + SceneFormat.ABOUT.in(scene).text()));
        for (Knob knob : Knob.all(SceneFormat.ROOT, scene)) {
            String columns = padded("  " + knob.name(), NAME_COLUMNS);
            columns = padded(columns + shown(knob.value()), NAME_COLUMNS + VALUE_COLUMNS + 2);
            columns = padded(columns + KeyWords.range(knob.key()), NAME_COLUMNS + VALUE_COLUMNS + RANGE_COLUMNS + 4);
            text.append(line(columns + knob.about()));
        }
        return text.toString();
    }

    /** As --set would take it, cut short where it is as long as an image. */
    private static String shown(Node value) {
        String text = value.kind() == Node.TEXT ? value.text() : JsonText.line(value);
        return value.kind() == Node.NULL ? "auto" : text.length() > 40 ? text.substring(0, 37) + "..." : text;
    }

    /** A long cell pushes the next one on, and the one after that is back in its column. */
    private static String padded(String line, int columns) {
        return line + " ".repeat(Math.max(0, columns - line.length()) + 2);
    }

    /** A scene's own words may hold anything, and must not drive the terminal. */
    private static String line(String text) {
        return text.replaceAll("\\p{Cc}", " ").stripTrailing() + "\n";
    }
}
