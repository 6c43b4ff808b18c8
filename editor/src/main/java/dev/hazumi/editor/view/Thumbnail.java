package dev.hazumi.editor.view;

import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.scene.CheckedScene;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A scene that plays by itself on a small canvas, and starts only when it is first painted. */
final class Thumbnail {
    final Picture picture;

    private final Editor editor;
    private @Nullable Supplier<CheckedScene> scene;
    private @Nullable Player player;

    Thumbnail(Editor editor, El canvas) {
        this.editor = editor;
        picture = new Picture(editor, canvas);
    }

    void show(Supplier<CheckedScene> shown) {
        scene = shown;
        player = null;
    }

    /** Returns whether it moves. */
    boolean paint(double seconds) {
        if (player == null) {
            player = new Player(Objects.requireNonNull(scene).get(), new AllExtras());
            player.setReducedMotion(editor.browser.matches(Editor.REDUCED_MOTION));
        }
        player.advance(seconds);
        picture.paint(player.frame());
        return player.needsFrames();
    }
}
