package dev.hazumi.export.picture;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exporter;
import dev.hazumi.export.LoadedScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes one moment as a PNG: the scene's {@code still}, or that which {@code --seconds} names. */
public final class StillExporter implements Exporter {
    /** How much scene time passes between two chances to cancel, s. */
    private static final double STRIDE = 0.1;

    @Override
    public void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        Camera camera = Camera.of(scene, options);
        double time = options.secondsOr(SceneFormat.STILL.numberIn(scene.root()));
        Player player = scene.player();
        camera.painter().prepare(player.frame());
        int strides = (int) (time / STRIDE) + 1;
        for (int i = 1; i <= strides; i++) {
            player.seek(Math.min(time, i * STRIDE));
            options.progress().update(i, strides);
        }
        Frame frame = player.frame();
        for (int i = 0; i < frame.size(); i++) {
            // As under reduced motion: a pointer that does not move is only a stray ring.
            if (frame.item(i).role == Item.POINTER && options.seconds() == null) {
                frame.hide(frame.item(i));
            }
        }
        Files.write(file, Png.of(camera).encode(camera.shoot(frame)));
    }
}
