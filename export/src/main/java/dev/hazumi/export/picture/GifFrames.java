package dev.hazumi.export.picture;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the frames of a GIF. An opaque frame holds what changed and is laid over the one before. A transparent one
 * holds all that shows and is wiped afterwards, since a later frame cannot make a pixel clear again.
 */
final class GifFrames implements Film.Encoder<byte[], byte[]> {
    // What becomes of a frame once it has shown, and the flag that it has a clear index.
    private static final byte KEEP = 1 << 2 | 1;
    private static final byte WIPE = 2 << 2 | 1;
    /** An unchanged stretch is only left clear from this many changes of colour; fewer cost more than they save. */
    private static final int WORTH_CLEARING = 2;

    private final Camera camera;
    private final Timing timing;
    private final Cutout cutout;
    private final Palette palette;
    private final ThreadLocal<Lzw> compressors;
    private final byte[] blank;
    /** Index + 1 by colour, at 7 bits a channel; 0 until it is needed. Threads that race write the same value. */
    private final byte[] indexOfCell = new byte[1 << 21];

    GifFrames(Camera camera, Timing timing, Cutout cutout, Palette palette) {
        this.camera = camera;
        this.timing = timing;
        this.cutout = cutout;
        this.palette = palette;
        compressors = ThreadLocal.withInitial(() -> new Lzw(camera.isOpaque() ? 0 : Palette.CLEAR));
        blank = new byte[camera.isOpaque() ? 0 : camera.width() * camera.height()];
        Arrays.fill(blank, (byte) Palette.CLEAR);
        // Backwards, so that a plain colour is exact even if a shade shares its cell.
        for (int index = palette.size() - 1; index >= 0; index--) {
            indexOfCell[cell(palette.color(index))] = (byte) (index + 1);
        }
    }

    @Override
    public byte[] convert(Film.Shot shot) {
        int[] colors = cutout.apply(shot).data;
        byte[] indices = new byte[colors.length];
        for (int start = 0; start < colors.length; start += camera.width()) {
            convertRow(colors, indices, start, start + camera.width());
        }
        return indices;
    }

    @Override
    public byte[] encode(int frame, byte @Nullable [] previous, byte[] current) {
        boolean builds = camera.isOpaque();
        Region region = previous == null
                ? Region.all(camera.width(), camera.height())
                : Region.changed(builds ? previous : blank, current, camera.width(), 1);
        byte[] cut = new byte[region.width() * region.height()];
        for (int y = 0; y < region.height(); y++) {
            int from = (region.top() + y) * camera.width() + region.left();
            System.arraycopy(current, from, cut, y * region.width(), region.width());
            if (builds && previous != null) {
                clearUnchanged(previous, from, cut, y * region.width(), region.width());
            }
        }
        byte[] codes = compressors.get().compress(cut);
        int blocks = (codes.length + 254) / 255;
        ByteBuffer out = ByteBuffer.allocate(20 + codes.length + blocks).order(ByteOrder.LITTLE_ENDIAN);
        out.put((byte) '!').put((byte) 0xf9).put((byte) 4).put(builds ? KEEP : WIPE);
        out.putShort((short) timing.delay(frame)).put((byte) Palette.CLEAR).put((byte) 0);
        out.put((byte) ',').putShort((short) region.left()).putShort((short) region.top());
        out.putShort((short) region.width()).putShort((short) region.height());
        out.put((byte) 0).put((byte) Lzw.INDEX_BITS);
        for (int at = 0; at < codes.length; at += 255) {
            int length = Math.min(255, codes.length - at);
            out.put((byte) length).put(codes, at, length);
        }
        // The last byte stays 0, the block that ends the frame.
        return out.array();
    }

    private void convertRow(int[] colors, byte[] indices, int start, int end) {
        int last = 0;
        byte index = (byte) Palette.CLEAR;
        for (int i = start; i < end; i++) {
            if (colors[i] != last) {
                last = colors[i];
                index = (byte) (last == 0 ? Palette.CLEAR : indexOf(last));
            }
            indices[i] = index;
        }
    }

    private int indexOf(int color) {
        int cell = cell(color);
        if (indexOfCell[cell] == 0) {
            indexOfCell[cell] = (byte) (palette.nearest(color & 0xfefefe) + 1);
        }
        return (indexOfCell[cell] & 255) - 1;
    }

    private static int cell(int color) {
        return (color >> 3 & 0x1fc000) | (color >> 2 & 0x3f80) | (color >> 1 & 0x7f);
    }

    private static void clearUnchanged(byte[] previous, int from, byte[] cut, int start, int length) {
        int end = start + length;
        int offset = from - start;
        for (int at = start; at < end; at++) {
            int first = at;
            int changes = 0;
            for (byte last = cut[at]; at < end && cut[at] == previous[at + offset]; at++) {
                if (cut[at] != last) {
                    last = cut[at];
                    changes++;
                }
            }
            if (changes >= WORTH_CLEARING) {
                Arrays.fill(cut, first, at, (byte) Palette.CLEAR);
            }
        }
    }
}
