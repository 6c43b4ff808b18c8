package dev.hazumi.export.picture;

import dev.hazumi.export.BadInput;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** WebP's container (RFC 9649), which makes an animation of stills. */
final class WebpFile {
    /** A chunk's name and size. */
    private static final int HEAD = 8;
    /** The chunk that a still with alpha begins with, and that a frame must not have. */
    private static final int VP8X_BYTES = HEAD + 10;

    private static final long MOST_BYTES = 0xfffffff6L;
    private static final int ANIMATED = 0x02;
    private static final int HAS_ALPHA = 0x10;
    private static final byte REPLACE = 0x02;

    private WebpFile() {}

    /** Each part holds whole still files, one after another; the frames come from the parts in turn. */
    static void write(Camera camera, Timing timing, List<Path> parts, Path file) throws IOException {
        List<DataInputStream> stills = new ArrayList<>();
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (Path part : parts) {
                stills.add(new DataInputStream(Files.newInputStream(part)));
            }
            write(out, chunk("RIFF", 4).put(ascii("WEBP")));
            ByteBuffer canvas = chunk("VP8X", 10).putInt(camera.isOpaque() ? ANIMATED : ANIMATED | HAS_ALPHA);
            write(out, put24(canvas, camera.width() - 1, camera.height() - 1));
            // All zeros: a clear background, and it loops for ever.
            write(out, chunk("ANIM", 6));
            for (int i = 0; i < timing.frames(); i++) {
                ByteBuffer image = image(stills.get(i % stills.size()));
                ByteBuffer frame = chunk("ANMF", 16 + image.remaining());
                put24(frame, 0, 0, camera.width() - 1, camera.height() - 1, timing.delay(i));
                write(out, frame.put(REPLACE).put(image));
            }
            if (out.size() - HEAD > MOST_BYTES) {
                throw new BadInput("a WebP file holds at most 4 GB; lower --seconds, --fps or --width");
            }

            write(out.position(0), chunk("RIFF", 0).putInt(4, (int) (out.size() - HEAD)));
        } finally {
            for (DataInputStream part : stills) {
                part.close();
            }
        }
    }

    /** The chunks of the next still that hold its picture. */
    private static ByteBuffer image(DataInputStream stills) throws IOException {
        stills.skipNBytes(4);
        byte[] chunks = new byte[Integer.reverseBytes(stills.readInt()) - 4];
        stills.skipNBytes(4);
        stills.readFully(chunks);
        boolean extended = ByteBuffer.wrap(chunks, 0, 4).equals(ByteBuffer.wrap(ascii("VP8X")));
        return ByteBuffer.wrap(chunks).position(extended ? VP8X_BYTES : 0);
    }

    private static void write(FileChannel out, ByteBuffer chunk) throws IOException {
        for (chunk.clear(); chunk.hasRemaining(); ) {
            out.write(chunk);
        }
    }

    private static ByteBuffer chunk(String name, int size) {
        return ByteBuffer.allocate(HEAD + size)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(ascii(name))
                .putInt(size);
    }

    private static ByteBuffer put24(ByteBuffer buffer, int... numbers) {
        for (int number : numbers) {
            buffer.putShort((short) number).put((byte) (number >> 16));
        }
        return buffer;
    }

    private static byte[] ascii(String name) {
        return name.getBytes(StandardCharsets.US_ASCII);
    }
}
