package dev.hazumi.tools;

import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A module's text, and where in it the symbols and the expressions that hold one stand. */
final class Layout {
    private static final Pattern MARK = Pattern.compile("\\$\\$(\\d+)\\$\\$");

    final String text;

    private final String marked;
    private final Map<Node, Integer> numbers = new HashMap<>();

    /** By a use's number, where its mark is. */
    private final int[] marks;

    /** By a place in the marked text, the same place in the text. */
    private final int[] unmarked;

    /** Leaves marks in the tree for the names. */
    Layout(Node root, List<Symbol> symbols) {
        List<String> names = new ArrayList<>();
        for (Symbol symbol : symbols) {
            for (Node use : symbol.uses) {
                use.setString("$$" + names.size() + "$$");
                numbers.put(use, names.size());
                names.add(symbol.name);
            }
        }
        marked = Syntax.print(root);
        marks = new int[names.size()];
        unmarked = new int[marked.length() + 1];
        StringBuilder plain = new StringBuilder();
        Matcher mark = MARK.matcher(marked);
        for (int place = 0; place < marked.length(); unmarked[place] = plain.length()) {
            if (marked.charAt(place) == '$'
                    && mark.region(place, marked.length()).lookingAt()) {
                int number = Integer.parseInt(mark.group(1));
                marks[number] = place;
                plain.append(names.get(number));
                place = mark.end();
            } else {
                plain.append(marked.charAt(place++));
            }
        }
        text = Spellings.withSmallExponents(plain.toString());
    }

    int placeOf(Node use) {
        return unmarked[marks[Objects.requireNonNull(numbers.get(use))]];
    }

    /** Where an expression starts and ends, without any brackets around it, or nothing if that cannot be told. */
    int[] spanOf(Node expression) {
        String own = Syntax.print(expression);
        Matcher mark = MARK.matcher(own);
        int start = mark.find() ? marks[Integer.parseInt(mark.group(1))] - mark.start() : -1;
        return marked.startsWith(own, start) ? new int[] {unmarked[start], unmarked[start + own.length()]} : new int[0];
    }
}
