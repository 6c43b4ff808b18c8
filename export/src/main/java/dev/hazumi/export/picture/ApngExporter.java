package dev.hazumi.export.picture;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exporter;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.clip.Clip;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes an animated PNG, in full colour and transparency. Each frame holds only the rectangle that changed. */
public final class ApngExporter implements Exporter {
    private static final double FPS = 50;
    private static final int MILLISECONDS = 1000;
    /** Browsers play a delay of 10 ms or less as 100 ms. */
    private static final int LEAST_DELAY = 11;
    /** Higher levels take twice the time to save a few per cent. */
    private static final int COMPRESSION = 5;

    private static final byte KEEP = 0;
    private static final byte REPLACE = 0;
    private static final byte LAY_OVER = 1;

    @Override
    public void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        Camera camera = Camera.of(scene, options);
        Clip clip = Film.clipOf(scene, options);
        Timing timing = Timing.delayed(clip.seconds(), options.fpsOr(FPS), MILLISECONDS, LEAST_DELAY);
        Film film = new Film(clip, camera, options.progress(), timing.frames());
        try (OutputStream out = Files.newOutputStream(file)) {
            Png.begin(out, camera.width(), camera.height());
            // The second number, 0, means that it loops for ever.
            Png.chunk(
                    out, "acTL", ByteBuffer.allocate(8).putInt(timing.frames()).array());
            film.run(timing, new Frames(camera, timing), frame -> {
                Png.chunk(out, "fcTL", frame.control().array());
                Png.chunk(out, frame.type(), frame.data().array());
            });
            Png.end(out);
        }
    }

    private record Chunks(ByteBuffer control, String type, ByteBuffer data) {}

    private record Frames(Camera camera, Timing timing) implements Film.Encoder<byte[], Chunks> {
        @Override
        public byte[] convert(Film.Shot shot) {
            return Png.rgba(shot.pixels());
        }

        /** Control and data chunks share one sequence of numbers, which the first frame's data is no part of. */
        @Override
        public Chunks encode(int frame, byte @Nullable [] previous, byte[] current) {
            if (previous == null) {
                Region all = new Region(0, 0, camera.width(), camera.height());
                byte[] data = Png.compress(current, camera.width(), COMPRESSION);
                return new Chunks(control(0, frame, all, REPLACE), "IDAT", ByteBuffer.wrap(data));
            }
            Region region = Region.changed(previous, current, camera.width(), Png.CHANNELS);
            byte[] data = Png.compress(cut(previous, current, region), region.width(), COMPRESSION);
            return new Chunks(
                    control(2 * frame - 1, frame, region, camera.isOpaque() ? LAY_OVER : REPLACE),
                    "fdAT",
                    ByteBuffer.allocate(4 + data.length).putInt(2 * frame).put(data));
        }

        /** Where frames are opaque, a row that has not changed is left clear, and so costs next to nothing. */
        private byte[] cut(byte[] previous, byte[] current, Region region) {
            int length = Png.CHANNELS * region.width();
            byte[] cut = new byte[length * region.height()];
            for (int y = 0; y < region.height(); y++) {
                int from = Png.CHANNELS * ((region.top() + y) * camera.width() + region.left());
                if (!camera.isOpaque() || !Arrays.equals(previous, from, from + length, current, from, from + length)) {
                    System.arraycopy(current, from, cut, y * length, length);
                }
            }
            return cut;
        }

        private ByteBuffer control(int sequence, int frame, Region region, byte blend) {
            return ByteBuffer.allocate(26)
                    .putInt(sequence)
                    .putInt(region.width())
                    .putInt(region.height())
                    .putInt(region.left())
                    .putInt(region.top())
                    .putShort((short) timing.delay(frame))
                    .putShort((short) MILLISECONDS)
                    .put(KEEP)
                    .put(blend);
        }
    }
}
