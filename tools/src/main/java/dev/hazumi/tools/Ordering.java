package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts like functions side by side, since deflate looks back only 32 KB, and pays more the further it looks. */
final class Ordering {
    /** Functions are compared by their runs of this many characters. */
    private static final int RUN = 4;

    private static final int PASSES = 8;
    private static final int WINDOW = 1 << 15;

    /** Any reference costs as much as one this far back. */
    private static final int NEAR = 400;

    /** One beyond the window counts as this many windows back. */
    private static final int FAR = 4;

    private Ordering() {}

    /** Moves the functions and classes into one declaration ahead of all that runs, and returns it. */
    static Node gather(Node root) {
        Node gathered = new Node(Token.CONST);
        Set<String> classes = new HashSet<>();
        for (Node statement : Syntax.children(root)) {
            if (NodeUtil.isNameDeclaration(statement)) {
                for (Node name : Syntax.children(statement)) {
                    if (statement.isConst()
                            && name.isName()
                            && name.getFirstChild().isFunction()) {
                        gathered.addChildToBack(name.detach());
                    }
                }
                if (!statement.hasChildren()) {
                    statement.detach();
                }
            } else if (statement.isFunction() || (statement.isClass() && hasParentIn(statement, classes))) {
                Node name = statement.getFirstChild();
                name.replaceWith(statement.isClass() ? IR.empty() : IR.name(""));
                name.addChildToBack(statement.detach());
                gathered.addChildToBack(name);
                classes.add(name.getString());
                if (statement.isFunction()
                        && Script.find(statement, node -> node.isThis() || node.matchesName("arguments"))
                                .isEmpty()) {
                    statement.setIsArrowFunction(true);
                }
            }
        }
        if (gathered.hasChildren()) {
            root.addChildToFront(gathered);
        }
        return gathered;
    }

    private static boolean hasParentIn(Node type, Set<String> classes) {
        Node parent = type.getSecondChild();
        return parent.isEmpty() || (parent.isName() && classes.contains(parent.getString()));
    }

    /** Moves each in turn to where its runs of characters lie closest to the same runs in others. */
    static void arrange(Node gathered, Needs needs) {
        Map<String, Integer> numbers = new HashMap<>();
        List<Unit> order = new ArrayList<>();
        for (Node name : Syntax.children(gathered)) {
            String text = name.getString() + "=" + Syntax.print(name.detach().getFirstChild());
            order.add(new Unit(name, text.length(), runs(text, numbers)));
        }
        List<Unit> movable = List.copyOf(order);
        // What follows them stays where it is, but draws its like towards the end.
        for (Node statement : Syntax.children(gathered.getParent())) {
            String text = statement.equals(gathered) ? "" : Syntax.print(statement);
            order.add(new Unit(statement, text.length(), runs(text, numbers)));
        }
        for (int pass = PASSES; pass > 0; pass--) {
            for (Unit unit : movable) {
                order.remove(unit);
                order.add(bestPlace(unit, order, movable.size() - 1, needs), unit);
            }
        }
        order.subList(0, movable.size()).forEach(unit -> gathered.addChildToBack(unit.name));
    }

    private static int bestPlace(Unit unit, List<Unit> others, int lastPlace, Needs needs) {
        int count = others.size();
        int[] start = new int[count + 1];
        BitSet[] runs = new BitSet[count];
        int first = 0;
        int last = lastPlace;
        for (int i = 0; i < count; i++) {
            Unit other = others.get(i);
            start[i + 1] = start[i] + other.length;
            runs[i] = other.runs;
            first = needs.mayPrecede(unit.name, other.name) ? first : i + 1;
            last = needs.mayPrecede(other.name, unit.name) ? last : Math.min(last, i);
        }
        int[] cost = new int[count + 1];
        unit.runs.stream().forEach(run -> {
            // Between two that have the run, the unit turns one reference back into two shorter ones.
            int from = 0;
            int before = -2 * WINDOW;
            for (int to = 0; to <= count; to++) {
                if (to == count || runs[to].get(run)) {
                    int after = to == count ? start[count] + 2 * WINDOW : (start[to] + start[to + 1]) / 2;
                    int bridged = bits(after - before);
                    for (; from <= to; from++) {
                        cost[from] += bits(start[from] - before + unit.length / 2)
                                + bits(after - start[from] + unit.length / 2)
                                - bridged;
                    }
                    before = after;
                }
            }
        });
        int best = first;
        for (int i = first; i <= last; i++) {
            best = cost[i] < cost[best] ? i : best;
        }
        return best;
    }

    /** What a reference this far back costs, in sixteenths of a bit. A float's bits are near enough its logarithm. */
    private static int bits(int distance) {
        return Float.floatToRawIntBits(distance > WINDOW ? FAR * WINDOW : distance + NEAR) >> 19;
    }

    private static BitSet runs(String text, Map<String, Integer> numbers) {
        BitSet runs = new BitSet();
        for (int end = RUN; end <= text.length(); end++) {
            runs.set(numbers.computeIfAbsent(text.substring(end - RUN, end), _ -> numbers.size()));
        }
        return runs;
    }

    private record Unit(Node name, int length, BitSet runs) {}
}
