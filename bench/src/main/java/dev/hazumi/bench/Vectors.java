package dev.hazumi.bench;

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
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.node.ObjectNode;

/**
 * Times and weighs each vector format, from a loader to the largest preset that fits, as the best of a few runs in a
 * warm JVM. The baseline is playing the same clip with a frame at every step, which any export has to do.
 */
final class Vectors {
    private static final int RUNS = 3;

    private interface Job {
        void run() throws IOException;
    }

    private Vectors() {}

    static List<ObjectNode> all(Path folder) throws IOException {
        List<ObjectNode> rows = new ArrayList<>();
        for (String preset : List.of("hero", "staggered-jump", "gravity-drop", "galton-board")) {
            LoadedScene scene = SceneLoader.preset(preset, Node.NONE);
            double baseline = millis(() -> play(scene));
            for (String format : List.of("css", "scss", "svg", "json")) {
                Path file = folder.resolve("loop." + format);
                double millis = millis(() -> Exports.export(scene, ExportOptions.DEFAULTS, file));
                rows.add(Programs.row()
                        .put("scene", preset)
                        .put("format", format)
                        .put("ms", millis)
                        .put("baseline ms", baseline)
                        .put("bytes", Files.size(file))
                        .put("gzipped", gzipped(file)));
            }
        }
        return rows;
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
