package dev.hazumi.export.picture;

import dev.hazumi.desktop.paint.Pixels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** The parts that PNG and APNG files share, at 8 bits a channel. */
public enum Png {
    RGB(3, 2),
    RGBA(4, 6);

    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    /** Each byte less that of the pixel above, which on shaded balls packs as well as any filter, and is the cheapest. */
    private static final byte FILTER_UP = 2;
    /** The next takes half as long again, to save 3%. */
    private static final int DEFLATE_LEVEL = 4;

    final int channels;
    private final byte colorType;

    Png(int channels, int colorType) {
        this.channels = channels;
        this.colorType = (byte) colorType;
    }

    static Png of(Camera camera) {
        return camera.isOpaque() ? RGB : RGBA;
    }

    /** A whole file. */
    public byte[] encode(Pixels pixels) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(header(pixels.width, pixels.height));
        file.writeBytes(chunk("IDAT", compress(bytes(pixels), pixels.width, Region.all(pixels.width, pixels.height))));
        file.writeBytes(chunk("IEND"));
        return file.toByteArray();
    }

    byte[] header(int width, int height) {
        byte[] header = chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) 8)
                        .put(colorType)
                        .array());
        return ByteBuffer.allocate(SIGNATURE.length + header.length)
                .put(SIGNATURE)
                .put(header)
                .array();
    }

    static byte[] chunk(String type, byte... data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12).putInt(data.length);
        chunk.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
        CRC32 sum = new CRC32();
        sum.update(chunk.array(), 4, data.length + 4);
        return chunk.putInt((int) sum.getValue()).array();
    }

    /** The channels of each pixel in turn, not premultiplied. */
    byte[] bytes(Pixels pixels) {
        byte[] bytes = new byte[channels * pixels.data.length];
        for (int i = 0, at = 0; i < pixels.data.length; i++) {
            int color = Pixels.straighten(pixels.data[i]);
            bytes[at++] = (byte) (color >> 16);
            bytes[at++] = (byte) (color >> 8);
            bytes[at++] = (byte) color;
            if (this == RGBA) {
                bytes[at++] = (byte) (color >> 24);
            }
        }
        return bytes;
    }

    /** The image data of a region of {@link #bytes} that are {@code columns} pixels a row. */
    byte[] compress(byte[] bytes, int columns, Region region) {
        int stride = channels * columns;
        int length = channels * region.width();
        byte[] row = new byte[1 + length];
        row[0] = FILTER_UP;
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        try (Deflater deflater = new Deflater(DEFLATE_LEVEL);
                OutputStream out = new DeflaterOutputStream(data, deflater, 1 << 15)) {
            for (int y = 0; y < region.height(); y++) {
                int start = (region.top() + y) * stride + channels * region.left();
                System.arraycopy(bytes, start, row, 1, length);
                if (y > 0) {
                    subtract(row, bytes, start - stride);
                }
                out.write(row);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return data.toByteArray();
    }

    private static void subtract(byte[] row, byte[] bytes, int above) {
        for (int i = 1; i < row.length; i++) {
            row[i] -= bytes[above + i - 1];
        }
    }
}
