package dev.hazumi.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.node.ObjectNode;

/**
 * Times the whole {@code hazumi export} command for GIF and MP4 against capturing the canvas in Chromium and piping it
 * to ffmpeg. The capture is timed from the browser's launch, so its driver starts for free. Quality is each file's PSNR
 * against the lossless frames of its own route.
 */
final class Media {
    private static final int WIDTH = 640;
    private static final int SECONDS = 4;
    private static final int FPS = 50;
    private static final int ROUNDS = 3;
    /** Without dithering, which would make ffmpeg's file larger, slower and further from its source. */
    private static final String GIF =
            "-filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";

    private static final String MP4 = "-vf scale=out_color_matrix=bt709 -c:v libx264 -pix_fmt yuv420p"
            + " -colorspace bt709 -movflags +faststart";

    private final Path folder;
    private final Path page;
    private final CanvasCapture canvas;

    private Media(Path folder, CanvasCapture canvas) {
        this.folder = folder;
        this.canvas = canvas;
        page = folder.resolve("hero.html");
    }

    static List<ObjectNode> all(Path scratch) throws IOException {
        try (CanvasCapture canvas = new CanvasCapture()) {
            Media benchmark = new Media(scratch, canvas);
            Programs.output("./hazumi", "export", "hero", "-o", benchmark.page);
            // These two also warm the file cache for both routes.
            benchmark.export("apng");
            benchmark.capture("nut", "-c:v copy");
            return List.of(benchmark.compare("gif", GIF), benchmark.compare("mp4", MP4));
        }
    }

    private ObjectNode compare(String format, String encoding) throws IOException {
        double[] ours = new double[ROUNDS];
        double[] theirs = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            ours[round] = export(format);
            theirs[round] = capture(format, encoding);
        }
        return Programs.row()
                .put("format", format)
                .put("seconds", Programs.median(ours))
                .put("peer seconds", Programs.median(theirs))
                .put("ratio", Programs.median(theirs) / Programs.median(ours))
                .put("bytes", Files.size(folder.resolve("hazumi." + format)))
                .put("peer bytes", Files.size(folder.resolve("capture." + format)))
                .put("psnr", psnr("hazumi." + format, "hazumi.apng"))
                .put("peer psnr", psnr("capture." + format, "capture.nut"));
    }

    private double export(String format) {
        Path file = folder.resolve("hazumi." + format);
        return Programs.millis(
                        1,
                        "./hazumi",
                        "export",
                        "hero",
                        "--width",
                        WIDTH,
                        "--seconds",
                        SECONDS,
                        "--fps",
                        FPS,
                        "-o",
                        file)
                / 1000;
    }

    private double capture(String format, String encoding) throws IOException {
        String line = "ffmpeg -v error -y -f image2pipe -c:v png -framerate " + FPS + " -i - " + encoding;
        List<String> command = new ArrayList<>(List.of(line.split(" ", -1)));
        command.add(folder.resolve("capture." + format).toString());
        long start = System.nanoTime();
        Process ffmpeg = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        canvas.capture(page, WIDTH, SECONDS * FPS, FPS, ffmpeg.getOutputStream());
        if (ffmpeg.onExit().join().exitValue() != 0) {
            throw new IOException("ffmpeg failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private double psnr(String file, String source) throws IOException {
        String frames = "settb=1/" + FPS + ",setpts=N,scale=flags=accurate_rnd+full_chroma_int,format=gbrp";
        String graph = "[0]" + frames + "[a];[1]" + frames + "[b];[a][b]psnr";
        String report = Programs.output(
                "sh",
                "-c",
                "ffmpeg -i \"$0\" -i \"$1\" -lavfi \"$2\" -f null - 2>&1 </dev/null",
                folder.resolve(file),
                folder.resolve(source),
                graph);
        Matcher average = Pattern.compile("average:([0-9.]+)").matcher(report);
        if (!average.find()) {
            throw new IOException(report);
        }
        return Double.parseDouble(average.group(1));
    }
}
