package dev.hazumi.export.picture;

import dev.hazumi.desktop.paint.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** The parts that PNG and APNG files share, in 8-bit RGBA. */
public final class Png {
    static final int CHANNELS = 4;

    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    private static final byte RGBA = 6;
    /** Each byte less that of the pixel to its left, which suits shaded balls on a plain ground. */
    private static final byte FILTER_SUB = 1;

    private Png() {}

    public static void write(Pixels pixels, Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            begin(out, pixels.width, pixels.height);
            chunk(out, "IDAT", compress(rgba(pixels), pixels.width, Deflater.DEFAULT_COMPRESSION));
            end(out);
        }
    }

    static void begin(OutputStream out, int width, int height) throws IOException {
        out.write(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        chunk(out, "IHDR", header.put((byte) 8).put(RGBA).array());
    }

    static void end(OutputStream out) throws IOException {
        chunk(out, "IEND", new byte[0]);
    }

    static void chunk(OutputStream out, String type, byte[] data) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12).putInt(data.length);
        chunk.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, data.length + 4);
        out.write(chunk.putInt((int) sum.getValue()).array());
    }

    static byte[] rgba(Pixels pixels) {
        byte[] bytes = new byte[CHANNELS * pixels.data.length];
        for (int i = 0, at = 0; i < pixels.data.length; i++) {
            int color = Pixels.straighten(pixels.data[i]);
            bytes[at++] = (byte) (color >> 16);
            bytes[at++] = (byte) (color >> 8);
            bytes[at++] = (byte) color;
            bytes[at++] = (byte) (color >> 24);
        }
        return bytes;
    }

    static byte[] compress(byte[] rgba, int width, int level) {
        int stride = CHANNELS * width;
        byte[] row = new byte[1 + stride];
        row[0] = FILTER_SUB;
        byte[] block = new byte[1 << 15];
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(level);
        for (int start = 0; start < rgba.length; start += stride) {
            System.arraycopy(rgba, start, row, 1, CHANNELS);
            for (int i = CHANNELS; i < stride; i++) {
                row[1 + i] = (byte) (rgba[start + i] - rgba[start + i - CHANNELS]);
            }
            deflater.setInput(row);
            while (!deflater.needsInput()) {
                out.write(block, 0, deflater.deflate(block));
            }
        }
        deflater.finish();
        while (!deflater.finished()) {
            out.write(block, 0, deflater.deflate(block));
        }
        deflater.end();
        return out.toByteArray();
    }
}
