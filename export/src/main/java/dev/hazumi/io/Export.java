package dev.hazumi.io;

import dev.hazumi.Scene;
import dev.hazumi.core.api.PlayableScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.read.SceneLoader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/**
 * Writes a scene in any format of {@code hazumi export}. It is immutable: each option returns a new export, or throws
 * {@link IllegalArgumentException} for a value that is out of range.
 *
 * <pre>{@code
 * Export.of(Scene.preset("hero")).seconds(4).width(640).to(Path.of("hero.gif"));
 * }</pre>
 */
public final class Export {
    private final PlayableScene scene;
    private final ExportOptions options;

    private Export(PlayableScene scene, ExportOptions options) {
        this.scene = scene;
        this.options = options;
    }

    /**
     * {@return an export of one whole loop, at each format's own size and rate}
     *
     * @param scene what to export
     */
    public static Export of(Scene scene) {
        return new Export(PlayableScene.of(scene), ExportOptions.DEFAULTS);
    }

    /**
     * {@return this export with another length}
     *
     * @param seconds the length or, for a {@code .png}, the moment
     */
    public Export seconds(double seconds) {
        return with(() -> options.withSeconds(seconds));
    }

    /**
     * {@return this export with another rate}
     *
     * @param fps frames per second
     */
    public Export fps(double fps) {
        return with(() -> options.withFps(fps));
    }

    /**
     * {@return this export with another size}
     *
     * @param pixels the width; the height follows the scene's shape
     */
    public Export width(int pixels) {
        return with(() -> options.withWidth(pixels));
    }

    /**
     * {@return this export with a colour behind a transparent scene, in formats without full transparency}
     *
     * @param css any CSS colour
     */
    public Export matte(String css) {
        return with(() -> options.withMatte(css));
    }

    /**
     * {@return this export in a theme, for formats that cannot follow the viewer's}
     *
     * @param dark whether it is the dark one
     */
    public Export dark(boolean dark) {
        return with(() -> options.withDark(dark));
    }

    /**
     * {@return this export with a listener for its progress}
     *
     * @param listener gets the share that is done, from 0 to 1, on any thread but one at a time; it cancels the export
     *     by throwing {@link java.util.concurrent.CancellationException}
     */
    public Export onProgress(DoubleConsumer listener) {
        Objects.requireNonNull(listener, "listener");
        return with(() -> options.withProgress((done, total) -> listener.accept(done / (double) Math.max(1, total))));
    }

    /**
     * Writes the file, whole or not at all. It never replaces a scene file.
     *
     * @param file its extension chooses the format: {@code .html .zip .css .scss .svg .json .gif .apng .png .webp .mp4
     *     .webm}
     * @throws IOException where it cannot be written, or ffmpeg is needed and missing
     * @throws IllegalArgumentException where the format is unknown, or cannot hold this scene
     */
    public void to(Path file) throws IOException {
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
        Errors.ofFiles(() -> {
            // The loader refuses images that are not embedded, or are too large.
            LoadedScene loaded = SceneLoader.node(scene.checked().root(), name, null, Node.NONE);
            Exports.export(new LoadedScene(loaded.checked(), name, List.of(), scene.behaviours()), options, file);
            return file;
        });
    }

    private Export with(Supplier<ExportOptions> changed) {
        return new Export(scene, Errors.ofInput(changed));
    }
}
