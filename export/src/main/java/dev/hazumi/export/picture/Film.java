package dev.hazumi.export.picture;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.desktop.paint.Pixels;
import dev.hazumi.export.ExportLimits;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.Progress;
import dev.hazumi.export.clip.Clip;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Streams a clip through an encoder. The calling thread simulates and writes, in order, while all cores draw and encode
 * the few frames between, so memory does not grow with the length.
 */
final class Film {
    /** What a frame on its way takes at most, in bytes a pixel and in bytes an item. */
    private static final int PIXEL_BYTES = 12;

    private static final int ITEM_BYTES = 100;

    /** A drawn frame. Its pixels are used again once {@link Encoder#convert} returns. */
    record Shot(Pixels pixels, boolean fading) {}

    /** The work on one frame, in two steps so that frames which build on each other still go side by side. */
    interface Encoder<P, R> {
        P convert(Shot shot);

        /** It must not change the pictures, which its neighbours read too. */
        R encode(int frame, @Nullable P previous, P current);
    }

    interface Sink<R> {
        void accept(R encoded) throws IOException;
    }

    final Timing timing;

    private final ClosedFrames frames;
    private final Camera camera;
    private final Progress progress;
    private final long frameBytes;
    private final ThreadLocal<Pixels> surfaces;
    private int total;
    private int done;

    /**
     * For one run over the scene's clip, at the pace that the format gives to a length in seconds. Finding the clip may
     * play the scene for long, so whatever can be refused without that is refused first.
     */
    Film(LoadedScene scene, ExportOptions options, Camera camera, DoubleFunction<Timing> pace) {
        this.camera = camera;
        progress = options.progress();
        checkSize(pace.apply(options.secondsOr(0)));
        camera.painter().prepare(scene.player().frame());
        Clip clip = Clip.of(scene, options);
        timing = pace.apply(clip.seconds());
        plan(timing);
        Frame first = clip.frameAt(0);
        frames = new ClosedFrames(clip);
        frameBytes = (long) PIXEL_BYTES * camera.width() * camera.height() + (long) ITEM_BYTES * first.size();
        surfaces = ThreadLocal.withInitial(() -> new Pixels(camera.width(), camera.height()));
    }

    /** Counts a run to come towards the progress, and refuses it if it is too large. */
    void plan(Timing run) {
        checkSize(run);
        total += run.frames();
    }

    private void checkSize(Timing run) {
        ExportLimits.checkPictures(camera.width(), camera.height(), run.frames());
    }

    /** A run of frames that do not build on each other. */
    <R> void map(Timing timing, Function<Shot, R> convert, Sink<R> sink) throws IOException {
        Encoder<R, R> alone = new Encoder<>() {
            @Override
            public R convert(Shot shot) {
                return convert.apply(shot);
            }

            @Override
            public R encode(int frame, @Nullable R previous, R current) {
                return current;
            }
        };
        run(timing, alone, sink);
    }

    <P, R> void run(Timing timing, Encoder<P, R> encoder, Sink<R> sink) throws IOException {
        Runtime jvm = Runtime.getRuntime();
        int cores = jvm.availableProcessors();
        long room = jvm.maxMemory() - jvm.totalMemory() + jvm.freeMemory();
        int ahead = Math.clamp(room / 2 / frameBytes, 1, 3 * cores);
        // It takes tasks in order, so the frame that a task waits for is always under way.
        ExecutorService workers = Executors.newFixedThreadPool(Math.min(cores, ahead));
        try {
            Queue<Future<R>> waiting = new ArrayDeque<>();
            CompletableFuture<P> previous = null;
            for (int i = 0; i < timing.frames(); i++) {
                if (waiting.size() == ahead) {
                    deliver(waiting.remove(), sink);
                }
                int number = i;
                Frame frame = frames.at(timing.time(i));
                CompletableFuture<P> before = previous;
                CompletableFuture<P> converted = new CompletableFuture<>();
                waiting.add(workers.submit(() -> {
                    P current = encoder.convert(shoot(frame));
                    converted.complete(current);
                    return encoder.encode(number, before == null ? null : before.get(), current);
                }));
                previous = converted;
            }
            while (!waiting.isEmpty()) {
                deliver(waiting.remove(), sink);
            }
        } finally {
            // Also frees a worker that waits for a frame which failed.
            workers.shutdownNow();
        }
    }

    private <R> void deliver(Future<R> frame, Sink<R> sink) throws IOException {
        try {
            sink.accept(frame.get());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the export was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
        done++;
        reportProgress();
    }

    /** Which may cancel the export. */
    void reportProgress() {
        progress.update(done, total);
    }

    private Shot shoot(Frame frame) {
        Pixels pixels = surfaces.get();
        camera.painter().paint(frame, camera.background(), pixels);
        return new Shot(pixels, hasFadingBall(frame));
    }

    private static boolean hasFadingBall(Frame frame) {
        for (int i = 0; i < frame.size(); i++) {
            Item item = frame.item(i);
            if (item.role == Item.BODY && item.opacity > 0 && item.opacity < 1) {
                return true;
            }
        }
        return false;
    }
}
