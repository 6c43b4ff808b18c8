package dev.hazumi.export.read;

import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.Failure;
import dev.hazumi.export.LoadedScene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads scenes. Settings are an object of knobs or key paths with their values, or {@code Node.NONE}. */
public final class SceneLoader {
    private SceneLoader() {}

    /** A preset's name, a file's path, or "-" for standard input. */
    public static LoadedScene load(String scene, Node settings) {
        return Files.exists(Path.of(scene)) ? file(Path.of(scene), settings) : preset(scene, settings);
    }

    public static LoadedScene preset(String name, Node settings) {
        return node(Node.EMPTY_OBJECT.with("preset", Node.of(name)), name, null, settings);
    }

    public static LoadedScene file(Path file, Node settings) {
        try {
            LoadedScene scene =
                    text(Files.readAllBytes(file), file.getFileName().toString(), null, settings);
            return new LoadedScene(scene.checked(), scene.name(), List.of(file));
        } catch (IOException error) {
            throw new BadInput("cannot read " + file + ": " + Failure.reason(error), error);
        }
    }

    /** JSON or YAML. Its images come from within {@code folder} alone; without one they must be data URLs. */
    public static LoadedScene text(byte[] text, String fileName, @Nullable Path folder, Node settings) {
        return node(new SceneText(fileName, text).parse(), fileName, folder, settings);
    }

    public static LoadedScene node(Node written, String name, @Nullable Path folder, Node settings) {
        return new LoadedScene(SceneReader.read(written, settings, JvmHost.INSTANCE), name, List.of());
    }

    /** Settings from pairs such as {@code count=30}. */
    public static Node settings(List<String> pairs) {
        Node settings = Node.EMPTY_OBJECT;
        for (String pair : pairs) {
            String text = pair.substring(pair.indexOf('=') + 1);
            Node value;
            try {
                value = new SceneText("", text.getBytes(StandardCharsets.UTF_8)).parse();
            } catch (BadInput bare) {
                value = Node.of(text);
            }
            settings = settings.with(pair.substring(0, Math.max(0, pair.indexOf('='))), value);
        }
        return settings;
    }
}
