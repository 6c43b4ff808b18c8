package dev.hazumi.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.Failure;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.Progress;
import dev.hazumi.export.Scratch;
import dev.hazumi.export.measure.MotionMap;
import dev.hazumi.export.read.SceneLoader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Exports and measures for the page, a few at a time. Their scenes come whole, so they read no file. */
final class Renders {
    static final int MOST_AT_ONCE = 2;

    /** How long a request waits for a turn, which a cancelled export gives up well within. */
    private static final int WAIT_SECONDS = 3;

    private static final long NANOS_BETWEEN_REPORTS = 80_000_000;

    private final Semaphore turns = new Semaphore(MOST_AT_ONCE, true);

    private interface Work {
        void run() throws IOException;
    }

    /**
     * Answers with lines of progress from 0 to 1, and then "failed" and a message, or "file" with its size and the
     * bytes. The page cancels by hanging up, which the next line of progress notices.
     */
    void export(Exchange exchange) throws IOException {
        inTurn(() -> {
            Node request = SceneLoader.settings(exchange.query());
            LoadedScene scene = sceneIn(exchange, request.get("file").text());
            if (!request.get("file").text().matches("[a-z0-9-]{1,80}\\.[a-z0-9]{1,8}")) {
                throw new BadInput("a file's name has only small letters, digits and hyphens");
            }
            ExportOptions options = ExportOptions.of(request);
            OutputStream out = exchange.stream();
            try (Scratch scratch = new Scratch(Path.of(System.getProperty("java.io.tmpdir")))) {
                Path file = scratch.resolve(Path.of(request.get("file").text()));
                Exports.export(scene, options.withProgress(reporter(out)), file);
                out.write(("file " + Files.size(file) + "\n").getBytes(UTF_8));
                Files.copy(file, out);
            } catch (BadInput | InvalidScene | Failure error) {
                out.write(("failed\n" + error.getMessage()).getBytes(UTF_8));
            } catch (CancellationException hungUp) {
                // There is nobody left to tell.
            }
        });
    }

    void measure(Exchange exchange) throws IOException {
        inTurn(() -> {
            LoadedScene scene = sceneIn(exchange, "scene");
            exchange.reply(
                    200,
                    JsonText.compact(MotionMap.of(scene, ExportOptions.DEFAULTS)
                            .measurement()
                            .toNode(scene.name())));
        });
    }

    /** The request's body, named after a file. */
    private static LoadedScene sceneIn(Exchange exchange, String file) throws IOException {
        CheckedScene scene =
                SceneLoader.text(exchange.body(), "scene.json", null, Node.NONE).checked();
        return new LoadedScene(scene, file.replaceFirst("\\..*", ""), List.of());
    }

    private void inTurn(Work work) throws IOException {
        try {
            if (!turns.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw new Exchange.Refusal(429, MOST_AT_ONCE + " exports are running; try again when one has ended");
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return;
        }
        try {
            work.run();
        } finally {
            turns.release();
        }
    }

    private static Progress reporter(OutputStream out) {
        long[] last = {System.nanoTime() - NANOS_BETWEEN_REPORTS};
        return (done, total) -> {
            try {
                if (System.nanoTime() - last[0] >= NANOS_BETWEEN_REPORTS) {
                    last[0] = System.nanoTime();
                    out.write(((double) done / Math.max(1, total) + "\n").getBytes(UTF_8));
                    out.flush();
                }
            } catch (IOException hungUp) {
                throw new CancellationException();
            }
        };
    }
}
