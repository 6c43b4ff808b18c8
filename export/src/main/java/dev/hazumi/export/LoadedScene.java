package dev.hazumi.export;

import dev.hazumi.Behaviour;
import dev.hazumi.core.api.Behaviours;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * A checked scene whose images are all data URLs, so that whatever uses it needs no other file.
 *
 * @param name the preset's name, or the file's without its extension; it may hold any character
 * @param files those that it was read from, which no output may replace: the scene file, then its images
 * @param behaviours those that a Java program added
 */
public record LoadedScene(
        CheckedScene checked, String name, List<Path> files, List<Supplier<? extends Behaviour>> behaviours) {
    public LoadedScene(CheckedScene checked, String name, List<Path> files) {
        this(checked, name, files, List.of());
    }

    public LoadedScene {
        files = List.copyOf(files);
    }

    /** The scene in full, with its preset merged in and its settings applied. */
    public Node root() {
        return checked.root();
    }

    /** The scene's title, or else its name. */
    public String title() {
        return SceneFormat.TITLE.in(root()).or(Node.of(name)).text();
    }

    /** A new motion at step 0, played by the demonstration pointer. */
    public Motion start() {
        return Motion.of(checked, Behaviours.extras(behaviours));
    }

    /** A new player at time 0. */
    public Player player() {
        return new Player(checked, Behaviours.extras(behaviours));
    }
}
