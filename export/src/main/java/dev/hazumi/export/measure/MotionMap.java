package dev.hazumi.export.measure;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.desktop.paint.Pixels;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.picture.Camera;
import dev.hazumi.export.picture.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a scene moves in its first three seconds, and how much. */
public final class MotionMap {
    private static final int CAPTURES = 24;
    /** The same for every scene, so that figures compare; in whole steps, so that no capture is interpolated. */
    private static final double SPACING = 8 * World.STEP;
    /** The longer side of a capture, px. The scene's own units have no say in its figures. */
    private static final double SIDE = 640;
    /** From a pixel repainted once to one repainted every time. It darkens steadily, so it also reads in grey. */
    private static final int[] HEAT = {0xffffe29a, 0xffff9d4d, 0xffe8474f, 0xff8f1d6e, 0xff2a0b4d};
    /** How much of the last capture shows, in grey, where nothing moved, in 256ths. */
    private static final int GHOST = 64;

    private final Repaints repaints;
    private final Pixels last;

    private MotionMap(Repaints repaints, Pixels last) {
        this.repaints = repaints;
        this.last = last;
    }

    /** Measures with the theme, matte and progress of the options; their length, rate and width do not apply. */
    public static MotionMap of(LoadedScene scene, ExportOptions options) {
        Bounds view = StageKeys.extent(scene.root());
        int width = (int) Math.max(1, Math.round(SIDE * Math.min(1, view.width() / view.height())));
        Camera camera = Camera.of(scene, options.withWidth(width)).opaque(options);
        Player player = scene.player();
        Pixels capture = camera.shoot(player.frame());
        Repaints repaints = new Repaints(capture);
        for (int i = 1; i < CAPTURES; i++) {
            player.seek(i * SPACING);
            camera.painter().paint(player.frame(), camera.background(), capture);
            repaints.add(capture);
            options.progress().update(i, CAPTURES - 1);
        }
        return new MotionMap(repaints, capture);
    }

    public Measurement measurement() {
        return repaints.measurement();
    }

    /** Writes a PNG in which a pixel is the darker, the more often it was repainted. */
    public void writePicture(Path file) throws IOException {
        Pixels picture = new Pixels(last.width, last.height);
        for (int i = 0; i < picture.data.length; i++) {
            int count = repaints.count(i);
            int grey = 0xff000000 | (Repaints.brightness(last.data[i]) * 0x010101);
            picture.data[i] = count == 0 ? Pixels.mix(0xffffffff, grey, GHOST) : heat(count);
        }
        Files.write(file, Png.RGB.encode(picture));
    }

    /** By the square root, since most pixels are repainted only a few times. */
    private static int heat(int count) {
        double place = (HEAT.length - 1) * (Math.sqrt(count) - 1) / (Math.sqrt(CAPTURES - 1) - 1);
        int below = Math.min(HEAT.length - 2, (int) place);
        return Pixels.mix(HEAT[below], HEAT[below + 1], (int) (256 * (place - below)));
    }
}
