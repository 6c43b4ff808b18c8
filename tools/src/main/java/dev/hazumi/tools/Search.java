package dev.hazumi.tools;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Searches, by simulated annealing from a fixed seed, for the names and orders with which a module deflates best. */
final class Search {
    private static final int FEW_USES = 6;

    /** How much worse a change may be in the first round, by the estimate and in bits. */
    private static final int ESTIMATED_TOLERANCE = 14;

    private static final int TOLERATED_BITS = 6;

    private static final int ROW_EVERY = 6;
    private static final int GUIDED = 3;

    private final List<Symbol> symbols;
    private final Deflation deflation;
    private final Random random = new Random(1);

    /** Characters move when parts change places. These lead from where each was at first to where it is, and back. */
    private final int[] places;

    private final int[] origins;

    /** The size of a text, kept up while characters are overwritten. */
    interface Size {
        void write(int place, String characters);

        /** Keeps the latest writes if they have added no more than this to the size, and else takes them back. */
        boolean keepsWithin(int tolerance);
    }

    Search(Layout layout, List<Symbol> symbols) {
        this.symbols = symbols;
        deflation = new Deflation(layout.text);
        places = IntStream.range(0, layout.text.length()).toArray();
        origins = places.clone();
        symbols.forEach(symbol ->
                symbol.origins = symbol.uses.stream().mapToInt(layout::placeOf).toArray());
    }

    /** Chooses names by a quick estimate of the size. */
    void sketch(int rounds) {
        Grams grams = new Grams(deflation.text, places.length);
        for (int left = rounds - 1; left >= 0; left--) {
            for (Symbol symbol : symbols) {
                if (isDue(symbol)) {
                    rename(symbol, anyOf(symbol.choices), grams, ESTIMATED_TOLERANCE * left / rounds);
                }
            }
        }
        symbols.forEach(symbol -> symbol.writeName(symbol.name));
    }

    /** Chooses names and orders by the size itself, and returns the text. */
    String refine(List<Row> rows, int rounds) {
        for (int left = rounds - 1; left >= 0; left--) {
            int tolerance = TOLERATED_BITS * Deflation.BIT * left / rounds;
            for (Symbol symbol : symbols) {
                if (isDue(symbol)) {
                    rename(symbol, suggestion(symbol), deflation, tolerance);
                }
            }
            for (Row row : rows) {
                if (random.nextInt(ROW_EVERY) < row.gaps.length) {
                    exchange(row, random.nextInt(row.gaps.length), tolerance);
                }
            }
            if (left % 8 == 1) {
                deflation.refresh();
            }
        }
        symbols.forEach(symbol -> symbol.writeName(symbol.name));
        return new String(deflation.text, 0, places.length);
    }

    /** A much used name takes long to try, and seldom changes. */
    private boolean isDue(Symbol symbol) {
        return symbol.choices.size() > 1 && random.nextInt(symbol.uses.size() + 1) < FEW_USES;
    }

    private String anyOf(List<String> names) {
        return names.get(random.nextInt(names.size()));
    }

    /** For a name of two letters, one that starts or ends as others do where the text around them is the same. */
    private String suggestion(Symbol symbol) {
        String any = anyOf(symbol.choices);
        for (int tries = 0; tries < GUIDED && any.length() == 2; tries++) {
            int place = places[symbol.origins[random.nextInt(symbol.origins.length)]];
            String other = random.nextBoolean() ? symbol.name : anyOf(symbol.choices);
            int guided = 1 + random.nextInt(3);
            String name = "" + ((guided & 1) == 0 ? other.charAt(0) : deflation.likeAfter(place, random))
                    + ((guided & 2) == 0 ? other.charAt(1) : deflation.likeBefore(place + 1, random));
            if (!name.equals(symbol.name) && Collections.binarySearch(symbol.choices, name) >= 0) {
                return name;
            }
        }
        return any;
    }

    /** The rivals that have the name already get the symbol's in exchange. */
    private void rename(Symbol symbol, String name, Size size, int tolerance) {
        String old = symbol.name;
        List<Symbol> holders = symbol.rivalsCalled(name);
        if (name.equals(old)
                || !holders.stream()
                        .allMatch(holder -> holder.uses.size() <= symbol.uses.size() + FEW_USES
                                && holder.choices.contains(old)
                                && holder.rivalsCalled(old).size() == 1)) {
            return;
        }
        write(symbol, name, size);
        holders.forEach(holder -> write(holder, old, size));
        if (size.keepsWithin(random.nextInt(tolerance + 1))) {
            symbol.name = name;
            holders.forEach(holder -> holder.name = old);
        }
    }

    private void write(Symbol symbol, String name, Size size) {
        for (int origin : symbol.origins) {
            size.write(places[origin], name);
        }
    }

    /** Tries the two parts on either side of a gap the other way round. */
    private void exchange(Row row, int gap, int tolerance) {
        if (!row.canExchange(gap)) {
            return;
        }
        int middle = places[row.gaps[gap]];
        int left = row.lengthAt(gap);
        int right = row.lengthAt(gap + 1);
        int start = middle - left;
        int second = middle + row.gapLength;
        String exchanged = new String(deflation.text, second, right)
                + Row.mirrored(new String(deflation.text, middle, row.gapLength))
                + new String(deflation.text, start, left);
        deflation.write(start, exchanged);
        if (deflation.keepsWithin(random.nextInt(tolerance + 1))) {
            row.exchange(gap);
            int[] old = Arrays.copyOfRange(origins, start, second + right);
            System.arraycopy(old, second - start, origins, start, right);
            System.arraycopy(old, left, origins, start + right, row.gapLength);
            System.arraycopy(old, 0, origins, start + right + row.gapLength, left);
            for (int place = start; place < second + right; place++) {
                places[origins[place]] = place;
            }
        }
    }
}
