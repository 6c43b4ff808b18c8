package dev.hazumi.export.picture;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exporter;
import dev.hazumi.export.LoadedScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Writes an animated WebP. Its frames are stills and libwebp uses one core, so several ffmpegs take the frames in turn,
 * and {@link WebpFile} puts them back in order.
 */
public final class WebpExporter implements Exporter {
    /** Drawing feeds no more than this many, and each takes memory. */
    private static final int MOST_ENCODERS = 6;
    /** Level 3 takes twice as long, to save 5% on a busy scene. Given RGB, libwebp converts to WebP's BT.601 itself. */
    private static final String STILLS = "-pix_fmt bgra -c:v libwebp -quality 88 -compression_level 2 -f image2pipe";

    @Override
    public void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        Camera camera = Camera.of(scene, options);
        List<Path> parts = new ArrayList<>();
        Deque<Ffmpeg> encoders = new ArrayDeque<>();
        Runnable addEncoder = () -> {
            Path part = file.resolveSibling("stills-" + parts.size());
            parts.add(part);
            encoders.add(new Ffmpeg(Ffmpeg.PROGRAM, camera, "-pix_fmt rgba", STILLS, part));
        };
        Timing timing;
        try {
            // One goes ahead, so that a missing ffmpeg is reported before the scene is played.
            addEncoder.run();
            Film film = new Film(scene, options, camera, seconds -> Timing.inMilliseconds(seconds, options));
            timing = film.timing;
            int cores = Runtime.getRuntime().availableProcessors();
            while (encoders.size() < Math.min(timing.frames(), Math.min(MOST_ENCODERS, cores))) {
                addEncoder.run();
            }
            film.map(timing, shot -> Png.RGBA.bytes(shot.pixels()), frame -> {
                encoders.element().write(frame);
                encoders.add(encoders.remove());
            });
            for (Ffmpeg encoder : encoders) {
                encoder.finish(film::reportProgress);
            }
        } finally {
            encoders.forEach(Ffmpeg::close);
        }
        WebpFile.write(camera, timing, parts, file);
    }
}
