package dev.hazumi.tools;

import java.util.Arrays;
import java.util.Random;

/**
 * The size of a text as zlib deflates it, kept up while characters are overwritten. It holds the text's tokens, each a
 * literal or a match with earlier text, and finds them anew only where a change can make a difference.
 */
final class Deflation implements Search.Size {
    /** Sizes are in sixteenths of a bit. */
    static final int BIT = 16;

    private static final int WINDOW = 32_506;
    /** Deflate has matches of three as well, but the zlib of Node and Chromium does not look for them. */
    private static final int SHORTEST = 4;

    private static final int FIRST_CODED_LENGTH = 3;
    private static final int LONGEST = 258;

    /** A match of this length is taken without a look at the next place. */
    private static final int LONG_ENOUGH = 16;

    /** How many occurrences of a run are looked at, before a place and after it. */
    private static final int MOST_BEHIND = 32;

    private static final int MOST_AHEAD = 12;

    /** The codes of the two alphabets: literals, then lengths, and then distances. */
    private static final int LENGTHS = 256;

    private static final int DISTANCES = LENGTHS + 32;
    private static final int DISTANCE_BITS = 15;

    final char[] text;

    private final int size;
    private final Runs runs;
    private final int[] prices = new int[DISTANCES + 32];

    /** For each place, where its token starts. The token is there, as length and distance, and so is its price. */
    private final int[] starts;

    private final int[] tokens;
    private final int[] paid;

    /** The places from which tokens have to be found anew, in any order. */
    private final int[] stale;

    private int staleCount;

    /** For {@link #undo}: place, start, token and price. */
    private final int[] oldTokens;

    private final int[] oldText;
    private int tokensNoted;
    private int textNoted;

    Deflation(String content) {
        size = content.length();
        text = Arrays.copyOf(content.toCharArray(), size + LONGEST + 1);
        runs = new Runs(text, size, SHORTEST);
        starts = new int[size + 1];
        tokens = new int[size + 1];
        paid = new int[size + 1];
        oldTokens = new int[8 * size];
        oldText = new int[4 * size];
        stale = new int[8 * size];
        refresh();
    }

    /** Finds all tokens anew, and prices each code by how often it is used. */
    void refresh() {
        int[] counts = new int[prices.length];
        for (int place = 0; place < size; place += length(tokens[place])) {
            tokens[place] = tokenAt(place);
            Arrays.fill(starts, place, place + length(tokens[place]), place);
            counts[code(place)]++;
            counts[DISTANCES + distanceCode(tokens[place])] += distance(tokens[place]) > 0 ? 1 : 0;
        }
        starts[size] = size;
        for (int code = 0; code < prices.length; code++) {
            int all = Arrays.stream(
                            counts, code < DISTANCES ? 0 : DISTANCES, code < DISTANCES ? DISTANCES : counts.length)
                    .sum();
            int extra = code < DISTANCES ? (code - LENGTHS) / 4 - 1 : (code - DISTANCES) / 2 - 1;
            prices[code] = (int)
                    (BIT * (StrictMath.log((all + 1) / (counts[code] + 0.5)) / StrictMath.log(2) + Math.max(0, extra)));
        }
        Arrays.setAll(paid, place -> place < size && starts[place] == place ? price(place) : 0);
    }

    @Override
    public void write(int place, String characters) {
        int from = place;
        int to = place + characters.length();
        while (from < to && text[from] == characters.charAt(from - place)) {
            from++;
        }
        while (from < to && text[to - 1] == characters.charAt(to - 1 - place)) {
            to--;
        }
        if (from == to) {
            return;
        }
        markLater(from, to, false);
        for (int i = from; i < to; i++) {
            oldText[textNoted++] = i;
            oldText[textNoted++] = text[i];
            text[i] = characters.charAt(i - place);
        }
        index(from, to);
        markLater(from, to, true);
        for (int i = starts[Math.max(0, from - 1)]; i < to; i++) {
            stale[staleCount++] = i;
        }
    }

    private void index(int from, int to) {
        for (int place = Math.max(0, from - SHORTEST + 1); place < to; place++) {
            runs.update(place);
        }
    }

    /** Marks the later tokens that refer to a stretch, or else those that could gain by doing so. */
    private void markLater(int from, int to, boolean gains) {
        for (int source = Math.max(0, from - SHORTEST + 1); source < to; source++) {
            markLater(runs.listOf(source), source, gains ? MOST_AHEAD : size, gains);
        }
    }

    private void markLater(int[] list, int source, int most, boolean gains) {
        int first = Runs.indexOf(list, source) + 1;
        for (int i = first, end = Math.min(list[0], first + most); i < end && list[i] - source <= WINDOW; i++) {
            int place = list[i];
            int start = starts[place];
            if (gains ? isBeaten(start, place, place - source) : distance(tokens[start]) == place - source) {
                stale[staleCount++] = start;
            }
        }
    }

    /** Whether a match at this distance, which includes the place, would be taken at a token's start or one later. */
    private boolean isBeaten(int start, int place, int distance) {
        int from = place;
        while (from > start && from > distance && text[from - 1] == text[from - 1 - distance]) {
            from--;
        }
        return from <= start + 1 && token(common(from - distance, from), distance) > tokens[start];
    }

    /** Finds the tokens that the writes have changed, and returns by how much the size has grown. */
    private int settle() {
        int growth = 0;
        int place = 0;
        Arrays.sort(stale, 0, staleCount);
        for (int k = 0; k < staleCount; k++) {
            int first = stale[k];
            if (first < place) {
                continue;
            }
            // A literal may only be there because the match after it was longer.
            place = first > 0 && starts[first - 1] == first - 1 ? first - 1 : first;
            do {
                int token = tokenAt(place);
                int end = place + length(token);
                if (starts[place] != place || token != tokens[place] || distance(token) == 0) {
                    growth += put(place, end, token);
                }
                place = end;
            } while (place <= first || starts[place] != place);
        }
        staleCount = 0;
        return growth;
    }

    private int put(int place, int end, int token) {
        int growth = 0;
        for (int i = place; i < end; i++) {
            oldTokens[tokensNoted++] = i;
            oldTokens[tokensNoted++] = starts[i];
            oldTokens[tokensNoted++] = tokens[i];
            oldTokens[tokensNoted++] = paid[i];
            growth -= paid[i];
            starts[i] = place;
            paid[i] = 0;
        }
        tokens[place] = token;
        paid[place] = price(place);
        return growth + paid[place];
    }

    @Override
    public boolean keepsWithin(int tolerance) {
        boolean keeps = settle() <= tolerance;
        if (!keeps) {
            undo();
        }
        tokensNoted = 0;
        textNoted = 0;
        return keeps;
    }

    private void undo() {
        while (tokensNoted > 0) {
            tokensNoted -= 4;
            int place = oldTokens[tokensNoted];
            starts[place] = oldTokens[tokensNoted + 1];
            tokens[place] = oldTokens[tokensNoted + 2];
            paid[place] = oldTokens[tokensNoted + 3];
        }
        while (textNoted > 0) {
            int to = oldText[textNoted - 2] + 1;
            int from = to;
            for (; textNoted > 0 && oldText[textNoted - 2] == from - 1; textNoted -= 2) {
                text[--from] = (char) oldText[textNoted - 1];
            }
            index(from, to);
        }
    }

    /** A character that somewhere follows the same four as the one at this place does. */
    char likeAfter(int place, Random random) {
        return text[runs.neighbour(Math.max(0, place - SHORTEST), random) + SHORTEST];
    }

    /** A character that somewhere comes before the same four as the one at this place does. */
    char likeBefore(int place, Random random) {
        return text[Math.max(0, runs.neighbour(Math.min(place + 1, size - 1), random) - 1)];
    }

    private int tokenAt(int place) {
        int match = matchAt(place, SHORTEST - 1);
        boolean waits = match == 0 || (length(match) < LONG_ENOUGH && matchAt(place + 1, length(match)) != 0);
        return waits ? token(1, 0) : match;
    }

    /** The nearest of the longest matches, if it is longer than this, or else zero. */
    private int matchAt(int place, int toBeat) {
        int best = toBeat;
        int distance = 0;
        int[] list = runs.listOf(place);
        int last = Runs.indexOf(list, place) - 1;
        for (int i = last, end = Math.max(0, last - MOST_BEHIND); i > end && place - list[i] <= WINDOW; i--) {
            if (text[list[i] + best] == text[place + best]) {
                int length = common(list[i], place);
                if (length > best) {
                    best = length;
                    distance = place - list[i];
                }
            }
        }
        return distance == 0 ? 0 : token(best, distance);
    }

    private int common(int source, int place) {
        int length = 0;
        while (length < LONGEST && text[source + length] == text[place + length]) {
            length++;
        }
        return Math.min(length, size - place);
    }

    /** A better match is a greater number. */
    private static int token(int length, int distance) {
        return ((length + 1) << DISTANCE_BITS) - 1 - distance;
    }

    private static int length(int token) {
        return token >> DISTANCE_BITS;
    }

    private static int distance(int token) {
        return ~token & ((1 << DISTANCE_BITS) - 1);
    }

    private int price(int place) {
        return prices[code(place)]
                + (distance(tokens[place]) == 0 ? 0 : prices[DISTANCES + distanceCode(tokens[place])]);
    }

    private int code(int place) {
        return distance(tokens[place]) == 0
                ? text[place] % LENGTHS
                : LENGTHS + bucket(length(tokens[place]) - FIRST_CODED_LENGTH, 2);
    }

    private static int distanceCode(int token) {
        return bucket(Math.max(0, distance(token) - 1), 1);
    }

    /** Deflate codes a number by its highest bit and a few after it, and sends the rest as they are. */
    private static int bucket(int number, int keptBits) {
        int dropped = Math.max(0, Integer.SIZE - 1 - Integer.numberOfLeadingZeros(number) - keptBits);
        return (dropped << keptBits) + (number >> dropped);
    }
}
