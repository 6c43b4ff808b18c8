package dev.hazumi.export.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LzwTest {
    private static final int WIDTH = 100;

    /** One compressor serves all, as it does for a film. */
    private final Lzw lzw = new Lzw(0);

    @Property(tries = 150, seed = "1")
    void anotherReaderGetsTheIndicesBack(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 400) int rows,
            @ForAll @IntRange(min = 1, max = 256) int colors,
            @ForAll @IntRange(min = 1, max = 300) int longestGround)
            throws IOException {
        Random random = new Random(seed);
        byte[] indices = new byte[WIDTH * rows];
        for (int at = 0; at < indices.length; at += random.nextInt(8) == 0 ? 1 + random.nextInt(longestGround) : 1) {
            indices[at] = (byte) random.nextInt(colors);
        }

        Object read = ImageIO.read(new ByteArrayInputStream(gif(lzw.compress(indices), rows)))
                .getRaster()
                .getDataElements(0, 0, WIDTH, rows, null);

        assertThat(Arrays.mismatch((byte[]) read, indices)).isEqualTo(-1);
    }

    private static byte[] gif(byte[] codes, int rows) {
        ByteBuffer gif = ByteBuffer.allocate(1000 + 2 * codes.length).order(ByteOrder.LITTLE_ENDIAN);
        gif.put("GIF89a".getBytes(US_ASCII)).putShort((short) WIDTH).putShort((short) rows);
        gif.put((byte) 0xf7).put(new byte[2 + 3 * 256]).put((byte) ',').putInt(0);
        gif.putShort((short) WIDTH).putShort((short) rows).put((byte) 0).put((byte) 8);
        for (int at = 0; at < codes.length; at += 255) {
            int length = Math.min(255, codes.length - at);
            gif.put((byte) length).put(codes, at, length);
        }
        return gif.put((byte) 0).put((byte) ';').array();
    }
}
