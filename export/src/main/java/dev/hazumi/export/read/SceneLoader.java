package dev.hazumi.export.read;

import dev.hazumi.core.play.Motion;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.Spelling;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.LoadedScene;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Loads scenes: it checks them, embeds their images and makes sure that their balls fit. Settings are an object of knobs
 * or key paths with their values, or {@code Node.NONE}.
 *
 * <p>Mistakes throw {@link InvalidScene}, whose message has each with its line. A file that cannot be read at all throws
 * {@link BadInput}.
 */
public final class SceneLoader {
    private static final String STANDARD_INPUT = "standard input";
    private static final Path HERE = Path.of("");

    private SceneLoader() {}

    /** A preset's name, a file's path, or "-" for standard input. */
    public static LoadedScene load(String scene, Node settings) {
        return source(scene).start(settings).scene();
    }

    /** Whether {@link #load} takes this for a preset, which comes before a file of the same name. */
    public static boolean isPreset(String scene) {
        return List.of(JvmHost.INSTANCE.presetNames()).contains(scene);
    }

    /** Like {@code load(...).start()}, but places the balls only once. */
    public static Motion start(String scene, Node settings) {
        return source(scene).start(settings).motion();
    }

    public static LoadedScene preset(String name, Node settings) {
        return ofPreset(name).start(settings).scene();
    }

    public static LoadedScene file(Path file, Node settings) {
        return ofFile(file).start(settings).scene();
    }

    /** JSON or YAML. Its images come from within {@code folder} alone; without one they must be data URLs. */
    public static LoadedScene text(byte[] text, String fileName, @Nullable Path folder, Node settings) {
        SceneFiles.checkSize(fileName, text.length);
        SceneText parsed = SceneText.parse(fileName, text);
        return new Source(parsed.root(), stem(fileName), parsed, null, folder, true)
                .start(settings)
                .scene();
    }

    /** A scene that is already parsed, with images as for {@link #text}. */
    public static LoadedScene node(Node written, String name, @Nullable Path folder, Node settings) {
        return new Source(written, name, null, null, folder, true)
                .start(settings)
                .scene();
    }

    /** Settings from pairs such as {@code count=30}. */
    public static Node settings(List<String> pairs) {
        return Settings.of(pairs);
    }

    private static Source source(String scene) {
        if (scene.equals("-")) {
            SceneText text = SceneText.parse(STANDARD_INPUT, SceneFiles.read(STANDARD_INPUT, System.in));
            return new Source(text.root(), "scene", text, null, HERE, false);
        }
        if (isPreset(scene)) {
            return ofPreset(scene);
        }
        Path file;
        try {
            file = Path.of(scene);
        } catch (InvalidPathException error) {
            throw new BadInput("cannot read " + scene + ": " + error.getReason(), error);
        }
        boolean isPath = scene.contains(".") || file.getParent() != null;
        if (scene.isEmpty() || !(isPath || Files.exists(file))) {
            throw new BadInput("there is no preset or file " + JvmHost.INSTANCE.show(Node.of(scene))
                    + "; did you mean \"" + Spelling.nearest(scene, JvmHost.INSTANCE.presetNames())
                    + "\"? \"hazumi list\" shows the presets");
        }
        return ofFile(file);
    }

    private static Source ofPreset(String name) {
        return new Source(Node.EMPTY_OBJECT.with("preset", Node.of(name)), name, null, null, HERE, false);
    }

    private static Source ofFile(Path file) {
        SceneText text = SceneText.parse(file.toString(), SceneFiles.read(file));
        // A pipe, such as /dev/stdin, has no folder of its own.
        Path folder = Files.isRegularFile(file) ? file.toAbsolutePath().getParent() : HERE;
        return new Source(text.root(), stem(String.valueOf(file.getFileName())), text, file, folder, false);
    }

    private static String stem(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot > 0 ? fileName.substring(0, dot) : fileName;
    }
}
