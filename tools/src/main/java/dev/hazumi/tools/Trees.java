package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Questions about pieces of a syntax tree, and ways to put them together. */
final class Trees {
    private Trees() {}

    /** Makes a node of children that are first taken from wherever they are. */
    static Node make(Token token, Node... children) {
        Node node = new Node(token);
        for (Node child : children) {
            node.addChildToBack(take(child));
        }
        return node;
    }

    static Node take(Node node) {
        return node.hasParent() ? node.detach() : node;
    }

    /** Puts something else, which may be made of the node itself, in its place. Returns true, for a rule to return. */
    static boolean replace(Node node, Supplier<Node> replacement) {
        Node place = IR.empty();
        node.replaceWith(place);
        place.replaceWith(take(replacement.get()));
        return true;
    }

    static boolean replace(Node node, Node replacement) {
        return replace(node, () -> replacement);
    }

    static void swap(Node one, Node other) {
        Node place = IR.empty();
        one.replaceWith(place);
        other.replaceWith(one);
        place.replaceWith(other);
    }

    /** Joins with commas, leaning to the left as a parser does. A statement gives its expression. */
    static Node sequence(List<Node> parts) {
        return parts.stream()
                .flatMap(part -> parts(part.isExprResult() || part.isReturn() ? part.getFirstChild() : part).stream())
                .toList()
                .stream()
                .map(Trees::take)
                .reduce((first, second) -> make(Token.COMMA, first, second))
                .orElseGet(Trees::undefined);
    }

    /** The expressions between the commas. */
    static List<Node> parts(Node node) {
        List<Node> parts = node.isComma() ? parts(node.getFirstChild()) : new ArrayList<>(List.of(node));
        if (node.isComma()) {
            parts.addAll(parts(node.getLastChild()));
        }
        return parts;
    }

    static Node undefined() {
        return IR.voidNode(IR.number(0));
    }

    static Node number(double value) {
        return Math.copySign(1, value) < 0 ? IR.neg(IR.number(-value)) : IR.number(value);
    }

    static boolean isNumber(Node node) {
        return node.isNumber() || (node.isNeg() && node.getFirstChild().isNumber());
    }

    /** The value of a literal number, or else NaN. */
    static double numberOf(Node node) {
        return node.isNumber() ? node.getDouble() : isNumber(node) ? -numberOf(node.getFirstChild()) : Double.NaN;
    }

    static boolean isLiteral(Node node) {
        return isNumber(node)
                || node.isStringLit()
                || node.isNull()
                || node.matchesName("NaN")
                || ((node.isNot() || node.isVoid()) && node.getFirstChild().isNumber());
    }

    /** Whether a literal counts as true. */
    static boolean isTruthy(Node literal) {
        return literal.isNot()
                ? !isTruthy(literal.getFirstChild())
                : literal.isStringLit() ? !literal.getString().isEmpty() : Math.abs(numberOf(literal)) > 0;
    }

    static boolean isLogical(Node node) {
        return node.isAnd() || node.isOr() || node.isNullishCoalesce();
    }

    /** Whether its parent may run without running it just once. */
    static boolean isConditional(Node node) {
        Node parent = node.getParent();
        return parent.isVanillaFor()
                || (node.getPrevious() != null && (isLogical(parent) || parent.isHook() || parent.isIf()));
    }

    static boolean isChange(Node node) {
        return NodeUtil.isAssignmentOp(node) || node.isInc() || node.isDec();
    }

    static boolean isWritten(Node node) {
        return node.getParent().isParamList() || (isChange(node.getParent()) && node.getPrevious() == null);
    }

    static boolean isRead(Node node) {
        Node parent = node.getParent();
        return !parent.isParamList()
                && !NodeUtil.isNameDeclaration(parent)
                && !(parent.isAssign() && node.getPrevious() == null);
    }

    static int size(Node tree) {
        int size = 1;
        for (Node child = tree.getFirstChild(); child != null; child = child.getNext()) {
            size += size(child);
        }
        return size;
    }

    /** The node itself, if there is one, and its later siblings. */
    static List<Node> from(@Nullable Node first) {
        List<Node> rest = new ArrayList<>();
        for (Node next = first; next != null; next = next.getNext()) {
            rest.add(next);
        }
        return rest;
    }

    static Node block(List<Node> statements) {
        return make(Token.BLOCK, statements.toArray(Node[]::new));
    }

    /** Applies a rule to each node, children first, until it changes none. Returns whether it changed any. */
    static boolean rewrite(Node tree, Predicate<Node> rule) {
        boolean any = false;
        while (rewriteOnce(tree, rule)) {
            any = true;
        }
        return any;
    }

    private static boolean rewriteOnce(Node parent, Predicate<Node> rule) {
        boolean changed = false;
        for (Node child : Syntax.children(parent)) {
            if (parent.equals(child.getParent())) {
                changed |= rewriteOnce(child, rule) || rule.test(child);
            }
        }
        return changed;
    }
}
