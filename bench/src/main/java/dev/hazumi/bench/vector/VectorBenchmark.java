package dev.hazumi.bench.vector;

import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.clip.Clip;
import dev.hazumi.export.read.SceneLoader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/**
 * Times and weighs each vector format, from a loader to the largest preset that fits, as the best of a few runs in a
 * warm JVM. The baseline is playing the same clip with a frame at every step, which any export has to do.
 */
public final class VectorBenchmark {
    private static final int RUNS = 3;

    private interface Job {
        void run() throws IOException;
    }

    private VectorBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("hazumi-bench");
        for (String preset : List.of("hero", "staggered-jump", "gravity-drop", "galton-board")) {
            LoadedScene scene = SceneLoader.preset(preset, Node.NONE);
            double baseline = millis(() -> play(scene));
            for (String format : List.of("css", "scss", "svg", "json")) {
                Path file = folder.resolve("loop." + format);
                double millis = millis(() -> Exports.export(scene, ExportOptions.DEFAULTS, file));
                System.out.printf(
                        Locale.ROOT,
                        "{\"benchmark\":\"vector-export\",\"scene\":\"%s\",\"format\":\"%s\",\"ms\":%.1f,"
                                + "\"baselineMs\":%.1f,\"bytes\":%d,\"gzipped\":%d}%n",
                        preset,
                        format,
                        millis,
                        baseline,
                        Files.size(file),
                        gzipped(file));
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }

    private static void play(LoadedScene scene) {
        Clip clip = Clip.of(scene, ExportOptions.DEFAULTS);
        for (int step = 0; step * World.STEP < clip.seconds(); step++) {
            clip.frameAt(step * World.STEP);
        }
    }

    private static double millis(Job job) throws IOException {
        long best = Long.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            job.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return best / 1e6;
    }

    private static int gzipped(Path file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            Files.copy(file, out);
        }
        return bytes.size();
    }
}
