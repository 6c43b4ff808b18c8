package dev.hazumi.export.picture;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exporter;
import dev.hazumi.export.LoadedScene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a GIF with one palette, made from frames across the whole clip so that nothing flickers. */
public final class GifExporter implements Exporter {
    private static final int SAMPLES_A_SECOND = 3;
    private static final int LEAST_SAMPLES = 12;
    /** A global palette of 256 colours follows, at 8 bits a channel. */
    private static final byte FULL_PALETTE = (byte) 0xf7;

    @Override
    public void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        Camera camera = Camera.of(scene, options);
        Film film = new Film(scene, options, camera, seconds -> Timing.inHundredths(seconds, options));
        Timing timing = film.timing;
        int samples = Math.min(timing.frames(), Math.max(LEAST_SAMPLES, (int) (SAMPLES_A_SECOND * timing.seconds())));
        Timing sampling = new Timing(timing.seconds(), samples, timing.ticks());
        film.plan(sampling);
        Cutout cutout = new Cutout(camera, options);

        Histogram histogram = new Histogram();
        film.map(sampling, shot -> Histogram.runs(cutout.apply(shot)), histogram::add);
        Palette palette = histogram.palette();

        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(header(camera, palette));
            film.run(timing, new GifFrames(camera, timing, cutout, palette), out::write);
            out.write(';');
        }
    }

    private static byte[] header(Camera camera, Palette palette) {
        ByteBuffer header = ByteBuffer.allocate(13 + 3 * 256 + 19).order(ByteOrder.LITTLE_ENDIAN);
        header.put("GIF89a".getBytes(StandardCharsets.US_ASCII));
        header.putShort((short) camera.width()).putShort((short) camera.height());
        header.put(FULL_PALETTE).put((byte) Palette.CLEAR).put((byte) 0);
        for (int index = 0; index < 256; index++) {
            int color = palette.color(index);
            header.put((byte) (color >> 16)).put((byte) (color >> 8)).put((byte) color);
        }
        // The extension that makes it loop for ever.
        return header.put("!\377\013NETSCAPE2.0\003\001\0\0\0".getBytes(StandardCharsets.ISO_8859_1))
                .array();
    }
}
