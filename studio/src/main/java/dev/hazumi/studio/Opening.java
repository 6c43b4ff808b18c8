package dev.hazumi.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.LoadedScene;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the studio starts on: nothing, a scene that has no file to save to, or a file.
 */
public final class Opening {
    public static final Opening NOTHING = new Opening(null, null, Node.NONE);

    final @Nullable SceneFile file;

    private final @Nullable LoadedScene scene;
    private final Node settings;

    private Opening(@Nullable LoadedScene scene, @Nullable SceneFile file, Node settings) {
        this.scene = scene;
        this.file = file;
        this.settings = settings;
    }

    public static Opening of(LoadedScene scene) {
        return new Opening(scene, null, Node.NONE);
    }

    /** The file may have mistakes, which the page shows. The settings are turned there, as unsaved changes. */
    public static Opening of(Path file, Node settings) {
        return new Opening(null, new SceneFile(file), settings);
    }

    /** What the page is told as it loads. Its key names the draft that the browser keeps for it. */
    Node describe(boolean server) {
        Node start = Node.EMPTY_OBJECT.with("server", Node.of(server));
        if (scene != null) {
            String key = SceneFile.digest(JsonText.compact(scene.root()).getBytes(UTF_8));
            return start.with("scene", scene.root()).with("key", Node.of(key));
        }
        if (file == null) {
            return start;
        }
        Node state = file.state();
        return start.with("scene", state.get("text"))
                .with("file", state.without("text").with("name", Node.of(file.name())))
                .with("settings", settings)
                .with("key", Node.of(file.path() + JsonText.compact(settings)));
    }
}
