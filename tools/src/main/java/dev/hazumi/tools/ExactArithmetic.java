package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;

/**
 * Keeps the browser's bits equal to the JVM's. TeaVM and Closure both take + and * to be associative, and write
 * {@code a * (b * c)} as {@code a * b * c}. So these operations on doubles pass through both as calls, and become
 * operators again only when all optimisation is over.
 */
final class ExactArithmetic {
    static final String ADD = "exact$add";
    static final String MULTIPLY = "exact$multiply";
    static final String EXTERNS =
            "/** @nosideeffects */ function %s(a, b) {} /** @nosideeffects */ function %s(a, b) {}"
                    .formatted(ADD, MULTIPLY);

    private ExactArithmetic() {}

    static void restoreOperators(Node root) {
        NodeUtil.visitPostOrder(root, node -> {
            if (Syntax.calls(node, ADD) || Syntax.calls(node, MULTIPLY)) {
                node.setToken(Syntax.calls(node, ADD) ? Token.ADD : Token.MUL);
                node.removeFirstChild();
            } else if (node.isAssign()) {
                shorten(node);
            }
        });
    }

    /** Writes {@code a[i] = a[i] + b} as {@code a[i] += b}. */
    private static void shorten(Node assignment) {
        Node target = assignment.getFirstChild();
        Node value = assignment.getLastChild();
        Token operator = switch (value.getToken()) {
            case ADD -> Token.ASSIGN_ADD;
            case SUB -> Token.ASSIGN_SUB;
            case MUL -> Token.ASSIGN_MUL;
            default -> Token.ASSIGN;
        };
        if (operator != Token.ASSIGN && isPlain(target) && target.isEquivalentTo(value.getFirstChild())) {
            assignment.setToken(operator);
            value.replaceWith(value.getLastChild().detach());
        }
    }

    private static boolean isPlain(Node node) {
        return switch (node.getToken()) {
            case NAME, NUMBER, THIS -> true;
            case GETPROP -> isPlain(node.getFirstChild());
            case GETELEM -> isPlain(node.getFirstChild()) && isPlain(node.getLastChild());
            default -> false;
        };
    }
}
