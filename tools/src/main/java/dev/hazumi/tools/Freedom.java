package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import dev.hazumi.tools.Footprints.Footprint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Operands or statements of compiled Java, and for each two of them whether their order makes no difference. */
record Freedom(Node whole, List<BitSet> commuting) {
    /** Takes, for each variable, those that will not have its name. */
    static List<Freedom> within(Node function, Map<String, Set<String>> rivals, Values values, Footprints footprints) {
        List<Freedom> found = new ArrayList<>();
        for (Node node : Script.find(function, node -> isSequence(node) || isCommutative(node, values))) {
            List<Node> parts = partsOf(node);
            // The last of a sequence is its value.
            int movable = parts.size() - (node.isComma() && NodeUtil.isExpressionResultUsed(node) ? 1 : 0);
            List<Footprint> prints = parts.stream().map(footprints::within).toList();
            List<BitSet> commuting = parts.stream().map(_ -> new BitSet()).toList();
            for (int i = 0; i < movable; i++) {
                for (int j = 0; j < movable; j++) {
                    commuting.get(i).set(j, i != j && prints.get(i).commutesWith(prints.get(j), rivals));
                }
            }
            if (!commuting.stream().allMatch(BitSet::isEmpty)) {
                found.add(new Freedom(node, commuting));
            }
        }
        return found;
    }

    private static boolean isSequence(Node node) {
        return node.isComma() && !node.getParent().isComma();
    }

    static List<Node> partsOf(Node whole) {
        return whole.isComma() ? Trees.parts(whole) : Syntax.children(whole);
    }

    private static boolean isCommutative(Node node, Values values) {
        return switch (node.getToken()) {
            case MUL, BITAND, BITOR, BITXOR, EQ, NE, SHEQ, SHNE, LT, LE, GT, GE -> true;
            case ADD ->
                values.is(node.getFirstChild(), Values.NUMERIC) && values.is(node.getLastChild(), Values.NUMERIC);
            default -> false;
        };
    }
}
