package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Parts of a module's text that stand side by side, and of which neighbours may be able to change places. */
final class Row {
    /** Where each operator or comma between two parts was at first. */
    final int[] gaps;

    final int gapLength;

    private final int[] lengths;
    private final int[] order;
    private final List<BitSet> commuting;

    private Row(int start, int[] gaps, int gapLength, int end, List<BitSet> commuting) {
        this.gaps = gaps;
        this.gapLength = gapLength;
        this.commuting = commuting;
        order = IntStream.rangeClosed(0, gaps.length).toArray();
        lengths = IntStream.of(order)
                .map(i -> (i == gaps.length ? end : gaps[i]) - (i == 0 ? start : gaps[i - 1] + gapLength))
                .toArray();
    }

    /** Finds the row that an expression is in the text, if it is one whose ends cannot run into their neighbours. */
    static Optional<Row> of(Layout layout, Freedom freedom) {
        Node whole = freedom.whole();
        List<Node> parts = Freedom.partsOf(whole);
        // In a * b * c the first two operands have no brackets to take with them.
        if (NodeUtil.precedence(parts.getFirst().getToken()) == NodeUtil.precedence(whole.getToken())) {
            return Optional.empty();
        }
        int[] span = layout.spanOf(whole);
        if (span.length == 0 || Character.isJavaIdentifierPart(layout.text.charAt(span[0] - 1))) {
            return Optional.empty();
        }
        String operator = whole.isComma() ? "," : NodeUtil.opToStr(whole.getToken());
        int[] gaps = new int[parts.size() - 1];
        for (int i = 0, place = span[0]; i < parts.size(); i++) {
            int[] own = layout.spanOf(parts.get(i));
            if ("+- {".indexOf(layout.text.charAt(place)) >= 0
                    || (own.length == 0
                            && !Script.find(parts.get(i), node -> node.isName() || node.isGetProp())
                                    .isEmpty())) {
                return Optional.empty();
            }
            if (i < gaps.length) {
                // A part in brackets has as many after it as before it.
                gaps[i] = own.length == 0 ? place + Syntax.print(parts.get(i)).length() : own[1] + own[0] - place;
                if (!layout.text.startsWith(operator, gaps[i])) {
                    return Optional.empty();
                }
                place = gaps[i] + operator.length();
            }
        }
        return Optional.of(new Row(span[0], gaps, operator.length(), span[1], freedom.commuting()));
    }

    /** The row of what a declaration declares, but for the last, whose end is not known. */
    static Optional<Row> ofNames(Layout layout, Freedom freedom) {
        List<Node> names = Syntax.children(freedom.whole());
        if (names.size() < 3 || !names.stream().allMatch(Node::isName)) {
            return Optional.empty();
        }
        int[] starts = names.stream().mapToInt(layout::placeOf).toArray();
        int[] commas =
                IntStream.range(1, starts.length - 1).map(i -> starts[i] - 1).toArray();
        return Optional.of(new Row(starts[0], commas, 1, starts[starts.length - 1] - 1, freedom.commuting()));
    }

    int lengthAt(int position) {
        return lengths[order[position]];
    }

    boolean canExchange(int gap) {
        return commuting.get(order[gap]).get(order[gap + 1]);
    }

    void exchange(int gap) {
        int first = order[gap];
        order[gap] = order[gap + 1];
        order[gap + 1] = first;
    }

    /** The operator that says the same of exchanged operands. */
    static String mirrored(String operator) {
        return operator.startsWith("<") ? operator.replace('<', '>') : operator.replace('>', '<');
    }
}
