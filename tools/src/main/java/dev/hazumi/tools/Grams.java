package dev.hazumi.tools;

/**
 * An estimate of a text's gzipped size that is cheap to keep up while single characters change. Deflate pays for what
 * it has not seen before, and less for what it saw lately, so this counts distinct runs of a few lengths, both in the
 * whole text and within stretches of it. It is all integers, so that every build comes to the same choices.
 */
final class Grams implements Search.Size {
    /** The runs of {@code length} characters in each stretch of 2^{@code stretchBits}, at {@code price} each. */
    private record Kind(int length, int stretchBits, int price) {}

    /** Found by trial on hazumi.js. */
    private static final Kind[] KINDS = {
        new Kind(2, 9, 3),
        new Kind(3, 12, 2),
        new Kind(4, 20, 5),
        new Kind(5, 13, 2),
        new Kind(6, 20, 4),
        new Kind(9, 20, 3)
    };

    private static final int TABLE_BITS = 19;
    private static final int BASE = 0x2f0b4c47;

    private final char[] text;
    private final int[][] hashes = new int[KINDS.length][];
    private final short[][] counts = new short[KINDS.length][1 << TABLE_BITS];
    private final StringBuilder oldText = new StringBuilder();
    private final int[] oldPlaces;
    private int growth;

    Grams(char[] content, int length) {
        oldPlaces = new int[length];
        text = new char[length];
        for (int k = 0; k < KINDS.length; k++) {
            hashes[k] = new int[length];
            for (int end = 0; end < length; end++) {
                hashes[k][end] = (end >> KINDS[k].stretchBits) * 0x9e3779b9;
                counts[k][slot(hashes[k][end])]++;
            }
        }
        for (int place = 0; place < length; place++) {
            set(place, content[place]);
        }
        growth = 0;
    }

    @Override
    public void write(int place, String characters) {
        for (int i = 0; i < characters.length(); i++) {
            oldPlaces[oldText.length()] = place + i;
            oldText.append(text[place + i]);
            set(place + i, characters.charAt(i));
        }
    }

    @Override
    public boolean keepsWithin(int tolerance) {
        boolean keeps = growth <= tolerance;
        for (int i = 0; !keeps && i < oldText.length(); i++) {
            set(oldPlaces[i], oldText.charAt(i));
        }
        oldText.setLength(0);
        growth = 0;
        return keeps;
    }

    private void set(int position, char character) {
        int difference = character - text[position];
        text[position] = character;
        for (int k = 0; difference != 0 && k < KINDS.length; k++) {
            int[] hash = hashes[k];
            short[] count = counts[k];
            int change = difference;
            int distinct = 0;
            for (int end = position, stop = Math.min(text.length, position + KINDS[k].length); end < stop; end++) {
                change *= BASE;
                distinct += (--count[slot(hash[end])] - 1) >> 31;
                hash[end] += change;
                distinct -= (count[slot(hash[end])]++ - 1) >> 31;
            }
            growth += distinct * KINDS[k].price;
        }
    }

    private static int slot(int hash) {
        return hash >>> (Integer.SIZE - TABLE_BITS);
    }
}
