package dev.hazumi.bench.media;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Times the whole {@code hazumi export} command for GIF and MP4 against capturing the canvas in Chromium and piping it
 * to ffmpeg. The capture is timed from the browser's launch, so its driver starts for free. Quality is each file's PSNR
 * against the lossless frames of its own route. It prints one JSON object a line.
 */
public final class ExportBenchmark {
    private static final int WIDTH = 640;
    private static final int SECONDS = 4;
    private static final int FPS = 50;
    private static final int ROUNDS = 3;
    /** Without dithering, which would make ffmpeg's file larger, slower and further from its source. */
    private static final String GIF =
            "-filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";

    private static final String MP4 = "-vf scale=out_color_matrix=bt709 -c:v libx264 -pix_fmt yuv420p"
            + " -colorspace bt709 -movflags +faststart";

    private final Path folder =
            Files.createDirectories(Path.of("bench", "target", "media").toAbsolutePath());
    private final Path page = folder.resolve("hero.html");
    private final CanvasCapture canvas;

    private ExportBenchmark(CanvasCapture canvas) throws IOException {
        this.canvas = canvas;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        try (CanvasCapture canvas = new CanvasCapture()) {
            ExportBenchmark benchmark = new ExportBenchmark(canvas);
            run("./hazumi", "export", "hero", "-o", benchmark.page.toString());
            // These two also warm the file cache for both routes.
            benchmark.export("apng");
            benchmark.capture("nut", "-c:v copy");
            benchmark.compare("gif", GIF);
            benchmark.compare("mp4", MP4);
        }
    }

    private void compare(String format, String encoding) throws IOException, InterruptedException {
        double[] ours = new double[ROUNDS];
        double[] theirs = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            ours[round] = export(format);
            theirs[round] = capture(format, encoding);
        }
        System.out.printf(
                Locale.ROOT,
                "{\"benchmark\":\"export\",\"format\":\"%s\",\"seconds\":%.2f,\"peerSeconds\":%.2f,\"ratio\":%.2f,"
                        + "\"bytes\":%d,\"peerBytes\":%d,\"psnr\":%.1f,\"peerPsnr\":%.1f}%n",
                format,
                median(ours),
                median(theirs),
                median(theirs) / median(ours),
                Files.size(folder.resolve("hazumi." + format)),
                Files.size(folder.resolve("capture." + format)),
                psnr("hazumi." + format, "hazumi.apng"),
                psnr("capture." + format, "capture.nut"));
    }

    private double export(String format) throws IOException, InterruptedException {
        String file = folder.resolve("hazumi." + format).toString();
        long start = System.nanoTime();
        run("./hazumi", "export", "hero", "--width=" + WIDTH, "--seconds=" + SECONDS, "--fps=" + FPS, "-o", file);
        return (System.nanoTime() - start) / 1e9;
    }

    private double capture(String format, String encoding) throws IOException, InterruptedException {
        String line = "ffmpeg -v error -y -f image2pipe -c:v png -framerate " + FPS + " -i - " + encoding;
        List<String> command = new ArrayList<>(List.of(line.split(" ", -1)));
        command.add(folder.resolve("capture." + format).toString());
        long start = System.nanoTime();
        Process ffmpeg = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        canvas.capture(page, WIDTH, SECONDS * FPS, FPS, ffmpeg.getOutputStream());
        if (ffmpeg.waitFor() != 0) {
            throw new IOException("ffmpeg failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private double psnr(String file, String source) throws IOException, InterruptedException {
        String frames = "settb=1/" + FPS + ",setpts=N,scale=flags=accurate_rnd+full_chroma_int,format=gbrp";
        String report = run(
                "ffmpeg",
                "-i",
                folder.resolve(file).toString(),
                "-i",
                folder.resolve(source).toString(),
                "-lavfi",
                "[0]" + frames + "[a];[1]" + frames + "[b];[a][b]psnr",
                "-f",
                "null",
                "-");
        Matcher average = Pattern.compile("average:([0-9.]+)").matcher(report);
        if (!average.find()) {
            throw new IOException(report);
        }
        return Double.parseDouble(average.group(1));
    }

    private static String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(output);
        }
        return output;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
