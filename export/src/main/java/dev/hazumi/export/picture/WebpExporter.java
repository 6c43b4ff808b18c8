package dev.hazumi.export.picture;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exporter;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.clip.Clip;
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
        Clip clip = Clip.of(scene, options);
        Timing timing = Timing.inMilliseconds(clip.seconds(), options);
        Film film = new Film(clip, camera, options.progress(), timing);
        int count = Math.min(
                timing.frames(), Math.min(MOST_ENCODERS, Runtime.getRuntime().availableProcessors()));
        List<Path> parts = new ArrayList<>();
        Deque<Ffmpeg> encoders = new ArrayDeque<>();
        try {
            for (int i = 0; i < count; i++) {
                parts.add(file.resolveSibling("stills-" + i));
                encoders.add(new Ffmpeg(Ffmpeg.PROGRAM, camera, "-pix_fmt rgba", STILLS, parts.get(i)));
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
