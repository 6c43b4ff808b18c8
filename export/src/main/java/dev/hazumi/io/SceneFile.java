package dev.hazumi.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.InvalidSceneException;
import dev.hazumi.Scene;
import dev.hazumi.core.api.PlayableScene;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.read.SceneLoader;
import java.io.IOException;
import java.nio.file.Path;

/** Reads scenes as the command line does: JSON, with or without comments, or YAML. */
public final class SceneFile {
    private SceneFile() {}

    /**
     * {@return the scene in a file, with the images that it names read in}
     *
     * @param file the scene file
     * @throws IOException where it cannot be read
     * @throws InvalidSceneException with every mistake in it
     */
    public static Scene read(Path file) throws IOException {
        return new PlayableScene(
                Errors.ofFiles(() -> SceneLoader.file(file, Node.NONE)).checked());
    }

    /**
     * {@return the scene in a text} It reads no file, so any image has to be a data URL.
     *
     * @param text what a scene file would hold
     * @throws InvalidSceneException with every mistake in it
     */
    public static Scene parse(String text) {
        return new PlayableScene(Errors.ofInput(() -> SceneLoader.text(text.getBytes(UTF_8), "scene", null, Node.NONE))
                .checked());
    }

    /**
     * {@return the scene as strict JSON, which the browser's element plays too}
     *
     * @param scene one without behaviours, which JSON cannot hold
     * @throws IllegalArgumentException where it has one
     */
    public static String toJson(Scene scene) {
        PlayableScene playable = PlayableScene.of(scene);
        if (!playable.behaviours().isEmpty()) {
            throw new IllegalArgumentException("a scene file cannot hold a behaviour that is written in Java");
        }
        return JsonText.pretty(playable.checked().root());
    }
}
