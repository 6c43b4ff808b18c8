package dev.hazumi.export.picture;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exporter;
import dev.hazumi.export.Format;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.clip.Clip;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes MP4, WebM or WebP through the user's ffmpeg. */
public final class VideoExporter implements Exporter {
    private static final double VIDEO_FPS = 60;
    private static final double WEBP_FPS = 50;
    /** Browsers play an image's delay of 10 ms or less as 100 ms. */
    private static final double MOST_WEBP_FPS = 90;
    /** What {@link Yuv} makes. The transfer is named as sRGB's, which it is, so that no player shifts the tones. */
    private static final String COLORS = "-color_range tv -colorspace bt709 -color_primaries bt709"
            + " -color_trc iec61966-2-1 -chroma_sample_location center";

    private static final String H264 = "-c:v libx264 -preset veryfast -crf 20 -movflags +faststart -f mp4";
    /** The deadline "good" takes nearly five times as long, for a file that is a fifth smaller. */
    private static final String VP9 = "-c:v libvpx-vp9 -b:v 0 -crf 25 -deadline realtime -cpu-used 5 -row-mt 1 -f webm";
    /** Level 3 takes twice as long, to save 5% on a busy scene; level 1 is no faster to speak of. */
    private static final String WEBP = " -quality 88 -compression_level 2 -loop 0 -f webp";

    private final Format format;
    private final String program;

    public VideoExporter(Format format) {
        this(format, "ffmpeg");
    }

    VideoExporter(Format format, String program) {
        this.format = format;
        this.program = program;
    }

    @Override
    public void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        boolean webp = format == Format.WEBP;
        Camera own = Camera.of(scene, options);
        Camera camera = webp ? own : format == Format.MP4 ? own.even().opaque(options) : own.even();
        double fps = webp ? Math.min(MOST_WEBP_FPS, options.fpsOr(WEBP_FPS)) : options.fpsOr(VIDEO_FPS);
        Clip clip = Clip.of(scene, options);
        Timing timing = Timing.even(clip.seconds(), fps);
        Film film = new Film(clip, camera, options.progress(), timing);
        try (Ffmpeg ffmpeg = new Ffmpeg(program, arguments(camera, fps), file)) {
            film.map(
                    timing,
                    shot -> webp ? Png.RGBA.bytes(shot.pixels()) : Yuv.planes(shot.pixels(), !camera.isOpaque()),
                    ffmpeg::write);
            ffmpeg.finish(() -> options.progress().update(timing.frames(), timing.frames()));
        }
    }

    private List<String> arguments(Camera camera, double fps) {
        String planes = (camera.isOpaque() ? "-pix_fmt yuv420p " : "-pix_fmt yuva420p ") + COLORS;
        // Given RGB, libwebp converts to the BT.601 that WebP is always read as.
        String input = format == Format.WEBP ? "-pix_fmt rgba" : planes;
        // libwebp_anim leaves faint ghosts on an opaque ground, and libwebp never wipes a transparent one.
        String output = switch (format) {
            case MP4 -> planes + " " + H264;
            case WEBM -> planes + " " + VP9;
            default -> "-pix_fmt bgra -c:v " + (camera.isOpaque() ? "libwebp" : "libwebp_anim") + WEBP;
        };
        List<String> arguments = new ArrayList<>(List.of("-f", "rawvideo", "-framerate", Double.toString(fps)));
        arguments.addAll(List.of("-video_size", camera.width() + "x" + camera.height()));
        arguments.addAll(List.of((input + " -i pipe:0 " + output).split(" ", -1)));
        return arguments;
    }
}
