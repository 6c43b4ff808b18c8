package dev.hazumi.tools;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches, by simulated annealing from a fixed seed, for the names and orders with which a module deflates best. */
final class Search {
    /** A name with up to this many uses is tried in each round, and others the more seldom the more they have. */
    private static final int FEW_USES = 6;

    private static final int SKETCHED_USES = 30;

    /** How many more uses of other names a change of name may draw in. */
    private static final int MOST_DRAWN_IN = 8;

    /** How much worse a change may be in the first round, by the estimate and in bits. */
    private static final int ESTIMATED_TOLERANCE = 60;

    private static final int TOLERATED_BITS = 8;

    private static final int ROUNDS_PER_GAP = 4;
    private static final int SUGGESTIONS = 3;

    private final List<Symbol> symbols;
    private final Map<String, Set<Symbol>> byName = new HashMap<>();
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
        for (Symbol symbol : symbols) {
            Stream.concat(Stream.of(symbol), symbol.rivals.stream())
                    .forEach(any -> holders(any.name).add(any));
        }
        symbols.forEach(symbol ->
                symbol.origins = symbol.uses.stream().mapToInt(layout::placeOf).toArray());
    }

    /** Chooses names by a quick estimate of the size. */
    void sketch(int rounds) {
        Grams grams = new Grams(deflation.text, places.length);
        for (int left = rounds - 1; left >= 0; left--) {
            for (Symbol symbol : symbols) {
                if (isDue(symbol, SKETCHED_USES)) {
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
                if (isDue(symbol, FEW_USES)) {
                    rename(symbol, suggestion(symbol), deflation, tolerance);
                }
            }
            for (Row row : rows) {
                for (int tries = row.gaps.length - random.nextInt(ROUNDS_PER_GAP); tries > 0; tries -= ROUNDS_PER_GAP) {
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

    private boolean isDue(Symbol symbol, int few) {
        return symbol.choices.size() > 1 && random.nextInt(symbol.uses.size() + 1) < few;
    }

    private String anyOf(List<String> names) {
        return names.get(random.nextInt(names.size()));
    }

    /** For a name of two letters, one that starts or ends as others do where the text around them is the same. */
    private String suggestion(Symbol symbol) {
        String any = anyOf(symbol.choices);
        for (int tries = 0; tries < SUGGESTIONS && any.length() == 2; tries++) {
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

    /** The rivals that have the name get the symbol's in exchange, and so on for their rivals. */
    private void rename(Symbol symbol, String name, Size size, int tolerance) {
        String old = symbol.name;
        UnaryOperator<String> other = own -> own.equals(old) ? name : old;
        List<Symbol> chain = new ArrayList<>(List.of(symbol));
        for (int i = 0, uses = 0; i < chain.size(); i++) {
            Symbol link = chain.get(i);
            String wanted = other.apply(link.name);
            uses += link.uses.size();
            boolean allowed = link.choices.equals(symbol.choices) || link.choices.contains(wanted);
            if (name.equals(old) || uses > 2 * symbol.uses.size() + MOST_DRAWN_IN || !allowed) {
                return;
            }
            // A global has hundreds of rivals, and a letter hundreds of holders.
            Set<Symbol> holders = holders(wanted);
            boolean fewer = holders.size() < link.rivals.size();
            for (Symbol rival : fewer ? holders : link.rivals) {
                if ((fewer ? link.rivals.contains(rival) : rival.name.equals(wanted)) && !chain.contains(rival)) {
                    chain.add(rival);
                }
            }
        }
        chain.forEach(link -> write(link, other.apply(link.name), size));
        if (size.keepsWithin(random.nextInt(tolerance + 1))) {
            for (Symbol link : chain) {
                holders(link.name).remove(link);
                link.name = other.apply(link.name);
                holders(link.name).add(link);
            }
        }
    }

    private Set<Symbol> holders(String name) {
        return byName.computeIfAbsent(name, _ -> new LinkedHashSet<>());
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
