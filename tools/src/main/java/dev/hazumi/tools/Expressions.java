package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.List;

/** Drops from expressions what nothing needs, and puts the rest in a standard order. */
record Expressions(Demand demand, Footprints footprints) {
    boolean simplify(Node node) {
        if (!node.hasChildren()
                || NodeUtil.isStatement(node)
                || node.isBlock()
                || (node.isComma() && Script.isCallee(node))
                || node.isStringKey()
                || Trees.isLiteral(node)
                || Trees.isWritten(node)) {
            return false;
        }
        return (Trees.isChange(node) && store(node, node.getFirstChild()))
                || (demand.of(node) == Demand.NONE && discard(node))
                || (node.isComma() && sequence(node, node.getFirstChild(), node.getLastChild()))
                || (node.isHook() && assignOnce(node, node.getSecondChild(), node.getLastChild()))
                || hoistComma(node);
    }

    private boolean store(Node node, Node target) {
        if (demand.ofPlace(target) == Demand.NONE && (node.isAssign() || demand.of(node) == Demand.NONE)) {
            List<Node> parts = Syntax.children(target);
            parts.add(node.hasOneChild() ? IR.number(0) : node.getLastChild());
            return Trees.replace(node, () -> Trees.sequence(parts));
        }
        return node.isAssign()
                && Locals.isLocal(target)
                && target.isEquivalentTo(node.getLastChild())
                && Trees.replace(node, target);
    }

    /** Leaves only the effects of an expression whose value is not used. */
    private boolean discard(Node node) {
        Node first = node.getFirstChild();
        Node last = node.getLastChild();
        if (node.isHook()) {
            boolean onlyYes = footprints.isPure(last);
            return (onlyYes || footprints.isPure(first.getNext()))
                    && Trees.replace(
                            node,
                            () -> onlyYes
                                    ? Trees.make(Token.AND, first, first.getNext())
                                    : Trees.make(Token.OR, first, last));
        } else if (node.isComma() || Trees.isLogical(node)) {
            return footprints.isPure(last) && Trees.replace(node, first);
        }
        return !node.isObjectLit()
                && footprints.of(List.of(node)).isPure()
                && Trees.replace(node, () -> Trees.sequence(Syntax.children(node)));
    }

    private boolean sequence(Node node, Node left, Node right) {
        if (footprints.isPure(left)) {
            return Trees.replace(node, right);
        }
        return right.isComma() && Trees.replace(node, () -> Trees.sequence(List.of(left, right)));
    }

    /** {@code c ? v = a : v = b} becomes {@code v = c ? a : b}. */
    private static boolean assignOnce(Node node, Node yes, Node no) {
        if (yes.isAssign()
                && no.isAssign()
                && Locals.isLocal(yes.getFirstChild())
                && yes.getFirstChild().isEquivalentTo(no.getFirstChild())) {
            Trees.replace(yes, yes.getLastChild());
            Trees.replace(no, no.getLastChild());
            return Trees.replace(node, () -> Trees.make(Token.ASSIGN, yes.getFirstChild(), node));
        }
        return false;
    }

    /** {@code f(x, (a, b))} becomes {@code a, f(x, b)}, if a and x have nothing to do with each other. */
    private boolean hoistComma(Node node) {
        if (node.isComma() || Script.isCallee(node)) {
            return false;
        }
        for (Node child : Syntax.children(node)) {
            // A target or a method stays with its parent, so the comma is looked for within it.
            boolean bound =
                    (child.isGetProp() || child.isGetElem()) && (Trees.isWritten(child) || Script.isCallee(child));
            for (Node operand : bound ? Syntax.children(child) : List.of(child)) {
                if (operand.isComma()
                        && !Script.isCallee(operand)
                        && !Trees.isConditional(operand)
                        && canLead(operand.getFirstChild(), node)) {
                    Node lead = operand.removeFirstChild();
                    Trees.replace(operand, operand.getFirstChild());
                    return Trees.replace(node, () -> Trees.make(Token.COMMA, lead, node));
                }
            }
        }
        return false;
    }

    /** Whether a part of an expression can be evaluated before all the rest of it. */
    private boolean canLead(Node part, Node whole) {
        List<Node> order = Script.find(whole, _ -> true);
        List<Node> earlier = order.subList(0, order.indexOf(part) + 1 - Trees.size(part));
        return !footprints.of(earlier).clashesWith(footprints.within(part));
    }
}
