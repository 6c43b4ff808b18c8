package dev.hazumi.export.picture;

import java.util.Arrays;

/** GIF's compression, for one thread. */
final class Lzw {
    static final int INDEX_BITS = 8;

    private static final int RESET = 1 << INDEX_BITS;
    private static final int END = RESET + 1;
    private static final int CODES = 1 << 12;

    /** The code of a phrase and one more index, at index << 12 | phrase; 0 where there is none. */
    private final short[] longer = new short[RESET * CODES];
    /** Where in that table each code is, so that a reset need not sweep it all. */
    private final int[] places = new int[CODES];
    /** The index of most pixels, and the codes of its runs by length, which skip most of a frame in a few steps. */
    private final byte ground;

    private final int[] groundRuns = new int[CODES];
    private int longestRun;

    private int next = END + 1;
    private int codeBits;
    private byte[] out = new byte[1 << 15];
    private int size;
    private int pending;
    private int pendingBits;

    Lzw(int ground) {
        this.ground = (byte) ground;
        groundRuns[1] = ground;
    }

    byte[] compress(byte[] indices) {
        size = 0;
        pending = 0;
        pendingBits = 0;
        codeBits = INDEX_BITS + 1;
        reset();
        for (int at = 0; at < indices.length; ) {
            at = phrase(indices, at);
        }
        write(END);
        if (pendingBits > 0) {
            out[size++] = (byte) pending;
        }
        return Arrays.copyOf(out, size);
    }

    /** Writes the longest known phrase that begins here, learns one that is an index longer, and returns its end. */
    private int phrase(byte[] indices, int from) {
        int at = from + 1;
        int code = indices[from] & 255;
        if (indices[from] == ground) {
            int limit = Math.min(indices.length, from + longestRun);
            while (at < limit && indices[at] == ground) {
                at++;
            }
            code = groundRuns[at - from];
        }
        for (; at < indices.length; at++) {
            int extended = longer[(indices[at] & 255) << 12 | code];
            if (extended == 0) {
                break;
            }
            code = extended;
        }
        write(code);
        // A reader widens its codes after the last phrase too, although there is none to learn.
        if (next == 1 << codeBits && next < CODES) {
            codeBits++;
        }
        if (at < indices.length) {
            learn(code, indices[at]);
        }
        return at;
    }

    private void learn(int code, byte index) {
        if (next == CODES) {
            reset();
            return;
        }
        if (index == ground && code == groundRuns[longestRun]) {
            groundRuns[++longestRun] = next;
        }
        places[next] = (index & 255) << 12 | code;
        longer[places[next]] = (short) next;
        next++;
    }

    private void reset() {
        write(RESET);
        for (int code = END + 1; code < next; code++) {
            longer[places[code]] = 0;
        }
        next = END + 1;
        codeBits = INDEX_BITS + 1;
        longestRun = 1;
    }

    private void write(int code) {
        if (size + 3 > out.length) {
            out = Arrays.copyOf(out, 2 * out.length);
        }
        pending |= code << pendingBits;
        for (pendingBits += codeBits; pendingBits >= 8; pendingBits -= 8) {
            out[size++] = (byte) pending;
            pending >>>= 8;
        }
    }
}
