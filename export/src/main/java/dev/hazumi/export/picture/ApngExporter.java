package dev.hazumi.export.picture;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exporter;
import dev.hazumi.export.LoadedScene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Writes an animated PNG, in full colour and transparency. Each frame holds only the rectangle that changed. */
public final class ApngExporter implements Exporter {
    private static final byte KEEP = 0;
    private static final byte REPLACE = 0;

    @Override
    public void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        Camera camera = Camera.of(scene, options);
        Film film = new Film(scene, options, camera, seconds -> Timing.inMilliseconds(seconds, options));
        Timing timing = film.timing;
        Png png = Png.of(camera);
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(png.header(camera.width(), camera.height()));
            // The second number, 0, means that it loops for ever.
            out.write(Png.chunk(
                    "acTL", ByteBuffer.allocate(8).putInt(timing.frames()).array()));
            film.run(timing, new Frames(png, camera, timing), frame -> {
                out.write(frame.control());
                out.write(frame.data());
            });
            out.write(Png.chunk("IEND"));
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Chunks(byte[] control, byte[] data) {}

    private record Frames(Png png, Camera camera, Timing timing) implements Film.Encoder<byte[], Chunks> {
        @Override
        public byte[] convert(Film.Shot shot) {
            return png.bytes(shot.pixels());
        }

        /** Control and data chunks share one sequence of numbers, which the first frame's data is no part of. */
        @Override
        public Chunks encode(int frame, byte @Nullable [] previous, byte[] current) {
            if (previous == null) {
                Region all = Region.all(camera.width(), camera.height());
                return new Chunks(
                        control(0, frame, all), Png.chunk("IDAT", png.compress(current, camera.width(), all)));
            }
            Region region = Region.changed(previous, current, camera.width(), png.channels);
            byte[] data = png.compress(current, camera.width(), region);
            ByteBuffer numbered =
                    ByteBuffer.allocate(4 + data.length).putInt(2 * frame).put(data);
            return new Chunks(control(2 * frame - 1, frame, region), Png.chunk("fdAT", numbered.array()));
        }

        private byte[] control(int sequence, int frame, Region region) {
            ByteBuffer control = ByteBuffer.allocate(26)
                    .putInt(sequence)
                    .putInt(region.width())
                    .putInt(region.height())
                    .putInt(region.left())
                    .putInt(region.top())
                    .putShort((short) timing.delay(frame))
                    .putShort((short) Timing.MILLISECONDS)
                    .put(KEEP)
                    .put(REPLACE);
            return Png.chunk("fcTL", control.array());
        }
    }
}
