package dev.hazumi.tools;

import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Searches, by simulated annealing from a fixed seed, for the names with which a module repeats itself most. */
final class Naming {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\$(\\d+)\\$\\$");

    private static final int FEW_USES = 8;

    private final List<Symbol> symbols;
    private final Map<Symbol, int[]> positions = new HashMap<>();
    private final Map<Symbol, Symbol[]> rivals = new HashMap<>();
    private final Grams grams;
    private final Random random = new Random(1);

    /** Lays out the module's text as it is now ordered. */
    Naming(Node root, List<Symbol> symbols) {
        this.symbols = symbols;
        List<List<Integer>> found = new ArrayList<>();
        for (Symbol symbol : symbols) {
            symbol.writeName("$$" + found.size() + "$$");
            found.add(new ArrayList<>());
        }
        StringBuilder text = new StringBuilder();
        Matcher placeholder = PLACEHOLDER.matcher(Syntax.print(root));
        while (placeholder.find()) {
            int index = Integer.parseInt(placeholder.group(1));
            placeholder.appendReplacement(text, "");
            found.get(index).add(text.length());
            text.append(symbols.get(index).name);
        }
        placeholder.appendTail(text);
        grams = new Grams(text.length());
        for (int i = 0; i < text.length(); i++) {
            grams.set(i, text.charAt(i));
        }
        for (int i = 0; i < symbols.size(); i++) {
            Symbol symbol = symbols.get(i);
            positions.put(symbol, found.get(i).stream().mapToInt(at -> at).toArray());
            rivals.put(symbol, symbol.rivals.toArray(Symbol[]::new));
            symbol.writeName(symbol.name);
        }
    }

    /** Offers each symbol another name in each round. A change for the worse passes up to a tolerance that runs out. */
    void improve(int rounds, int firstTolerance) {
        for (int round = 1; round <= rounds; round++) {
            int tolerance = firstTolerance * (rounds - round) / rounds;
            for (Symbol symbol : symbols) {
                // A much used name takes long to try, and seldom changes.
                if (symbol.choices.size() > 1 && random.nextInt(symbol.uses.size() + 1) < FEW_USES) {
                    String name = symbol.choices.get(random.nextInt(symbol.choices.size()));
                    offer(symbol, name, random.nextInt(tolerance + 1));
                }
            }
        }
        symbols.forEach(symbol -> symbol.writeName(symbol.name));
    }

    /** A rival that has the name already gets the symbol's in exchange. */
    private void offer(Symbol symbol, String name, int tolerance) {
        String old = symbol.name;
        List<Symbol> holders = holders(symbol, name);
        if (name.equals(old)
                || !holders.stream()
                        .allMatch(holder -> holder.choices.contains(old)
                                && holders(holder, old).size() == 1)) {
            return;
        }
        int before = grams.cost();
        rename(symbol, name);
        holders.forEach(holder -> rename(holder, old));
        if (grams.cost() > before + tolerance) {
            rename(symbol, old);
            holders.forEach(holder -> rename(holder, name));
        }
    }

    private List<Symbol> holders(Symbol symbol, String name) {
        List<Symbol> holders = new ArrayList<>();
        for (Symbol rival : rivals.getOrDefault(symbol, new Symbol[0])) {
            if (rival.name.hashCode() == name.hashCode() && rival.name.equals(name)) {
                holders.add(rival);
            }
        }
        return holders;
    }

    private void rename(Symbol symbol, String name) {
        symbol.name = name;
        for (int position : positions.getOrDefault(symbol, new int[0])) {
            for (int i = 0; i < name.length(); i++) {
                grams.set(position + i, name.charAt(i));
            }
        }
    }
}
