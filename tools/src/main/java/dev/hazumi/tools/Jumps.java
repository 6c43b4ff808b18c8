package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells where control goes, in a function of the form that {@link Locals} gives. */
final class Jumps {
    private Jumps() {}

    static boolean isJump(Node statement) {
        return statement.isBreak() || statement.isReturn();
    }

    /** Whether control can come to the end of a statement. */
    static boolean completes(Node statement) {
        return switch (statement.getToken()) {
            case RETURN, BREAK, THROW -> false;
            case BLOCK -> !statement.hasChildren() || completes(statement.getLastChild());
            case IF ->
                statement.hasTwoChildren()
                        || completes(statement.getSecondChild())
                        || completes(statement.getLastChild());
            case FOR -> !statement.getSecondChild().isEmpty();
            case LABEL ->
                completes(statement.getLastChild()) || !breaks(statement).isEmpty();
            default -> true;
        };
    }

    static List<Node> breaks(Node label) {
        return Script.find(
                label, node -> node.isBreak() && label.getFirstChild().isEquivalentTo(node.getFirstChild()));
    }

    static Node labelOf(Node jump) {
        Node label = jump;
        while (!label.isLabel() || !label.getFirstChild().isEquivalentTo(jump.getFirstChild())) {
            label = label.getParent();
        }
        return label;
    }

    /** What runs after a statement: another statement, a loop's body for its next round, or the function for its end. */
    static Node after(Node statement) {
        Node parent = statement.getParent();
        if (parent.isBlock() && statement.getNext() != null) {
            return destination(statement.getNext());
        }
        return parent.isFunction() ? parent : parent.isVanillaFor() ? statement : after(parent);
    }

    /** Where a jump leads, in the terms of {@link #after}. Any other statement is its own destination. */
    static Node destination(Node statement) {
        if (statement.isBreak()) {
            return after(labelOf(statement));
        }
        return statement.isReturn() && !statement.hasChildren() ? NodeUtil.getEnclosingFunction(statement) : statement;
    }

    static boolean leadsTo(Node jump, Node place) {
        Node destination = destination(jump);
        return isJump(jump)
                && (destination.equals(place) || (destination.isReturn() && destination.isEquivalentTo(place)));
    }

    static @Nullable Node loopAround(Node node) {
        Node around = node.getParent();
        while (around != null && !around.isVanillaFor()) {
            around = around.getParent();
        }
        return around;
    }
}
