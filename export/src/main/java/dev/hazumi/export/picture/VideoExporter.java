package dev.hazumi.export.picture;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exporter;
import dev.hazumi.export.Format;
import dev.hazumi.export.LoadedScene;
import java.io.IOException;
import java.nio.file.Path;

/** Writes MP4 or WebM through the user's ffmpeg. */
public final class VideoExporter implements Exporter {
    private static final double FPS = 60;
    /** What {@link Yuv} makes. The transfer is named as sRGB's, which it is, so that no player shifts the tones. */
    private static final String COLORS = "-color_range tv -colorspace bt709 -color_primaries bt709"
            + " -color_trc iec61966-2-1 -chroma_sample_location center";

    private static final String H264 = "-c:v libx264 -preset veryfast -crf 20 -movflags +faststart -f mp4";
    /** The deadline "good" takes over twice as long for as good a picture, and a cpu-used of 5 leaves faint trails. */
    private static final String VP9 = "-c:v libvpx-vp9 -b:v 0 -crf 25 -deadline realtime -cpu-used 4 -row-mt 1 -f webm";

    private final Format format;
    private final String program;

    public VideoExporter(Format format) {
        this(format, Ffmpeg.PROGRAM);
    }

    VideoExporter(Format format, String program) {
        this.format = format;
        this.program = program;
    }

    @Override
    public void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        Camera even = Camera.of(scene, options).even();
        Camera camera = format == Format.MP4 ? even.opaque(options) : even;
        double fps = options.fpsOr(FPS);
        String planes = (camera.isOpaque() ? "-pix_fmt yuv420p " : "-pix_fmt yuva420p ") + COLORS;
        String codec = format == Format.MP4 ? H264 : VP9;
        try (Ffmpeg ffmpeg = new Ffmpeg(program, camera, planes + " -framerate " + fps, planes + " " + codec, file)) {
            // After ffmpeg has started, so that a missing one is reported before the scene is played.
            Film film = new Film(scene, options, camera, seconds -> Timing.even(seconds, fps));
            film.map(film.timing, shot -> Yuv.planes(shot.pixels(), !camera.isOpaque()), ffmpeg::write);
            ffmpeg.finish(film::reportProgress);
        }
    }
}
