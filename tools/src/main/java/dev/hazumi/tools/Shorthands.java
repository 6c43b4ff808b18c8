package dev.hazumi.tools;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives short names to the long things that compiled Java repeats, and spells long numbers as short exact sums. */
final class Shorthands {
    private static final int FEWEST_USES = 5;
    private static final int LONG_NUMBER = 12;
    private static final int FEWEST_NUMBERS = 3;
    private static final int MOST_DIVISOR = 100;

    private Shorthands() {}

    /** Adds the names to the declaration that {@link Ordering#gather} made. */
    static void apply(Node declaration) {
        Map<String, List<Node>> uses = new LinkedHashMap<>();
        for (Node node : Script.find(declaration.getParent(), Shorthands::isLong)) {
            String text =
                    node.isNew() ? "$=>new %s($)".formatted(node.getFirstChild().getString()) : Syntax.print(node);
            uses.computeIfAbsent(text, _ -> new ArrayList<>()).add(node);
        }
        uses.forEach((text, nodes) -> {
            Node first = nodes.getFirst();
            String value = first.isNumber() ? shortest(first.getDouble(), text) : text;
            if (nodes.size() >= (first.isNumber() ? FEWEST_NUMBERS : FEWEST_USES)) {
                Node name = IR.name("short$" + declaration.getChildCount());
                nodes.forEach(node -> use(node, name.cloneNode()));
                name.addChildToBack(Syntax.expression(value));
                declaration.addChildToBack(name);
            } else if (first.isNumber()) {
                nodes.forEach(node -> node.replaceWith(Syntax.expression(value)));
            }
        });
    }

    private static boolean isLong(Node node) {
        Node first = node.getFirstChild();
        return switch (node.getToken()) {
            case NUMBER -> Syntax.print(node).length() >= LONG_NUMBER;
            case GETPROP -> first.matchesName("Math") && Script.isCallee(node);
            case NEW -> node.hasTwoChildren() && !node.getLastChild().isSpread() && first.matchesName("Int32Array");
            default -> false;
        };
    }

    private static void use(Node node, Node name) {
        if (node.isNew()) {
            node.setToken(Token.CALL);
        }
        (node.isCall() ? node.getFirstChild() : node).replaceWith(name);
        name.getParent().putBooleanProp(Node.FREE_CALL, name.getParent().isCall() && Script.isCallee(name));
    }

    /** A fraction, a part of π or a difference that has the very same bits, as javac found when it folded one. */
    private static String shortest(double value, String plain) {
        String best = value == Double.MAX_VALUE ? "Number.MAX_VALUE" : plain;
        for (int i = 1; i <= MOST_DIVISOR; i++) {
            double round = Math.rint(value * MOST_DIVISOR) / MOST_DIVISOR;
            double taken = (double) i / MOST_DIVISOR;
            double whole = Math.rint((round + taken) * MOST_DIVISOR) / MOST_DIVISOR;
            double turns = Math.rint(value / Math.PI * MOST_DIVISOR) / MOST_DIVISOR;
            for (String text : List.of(
                    Math.rint(value * i) / i == value ? spell(Math.rint(value * i)) + "/" + i : plain,
                    whole - taken == value ? spell(whole) + "-" + spell(taken) : plain,
                    turns * Math.PI == value ? (turns == 1 ? "" : spell(turns) + "*") + "Math.PI" : plain)) {
                best = text.length() < best.length() ? text : best;
            }
        }
        return best;
    }

    private static String spell(double value) {
        return Syntax.print(IR.number(value));
    }
}
