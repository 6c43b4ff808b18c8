package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import dev.hazumi.tools.Footprints.Footprint;
import java.util.List;

/**
 * Writes the value of a variable that is assigned once in the place of its reads: any value for a single read, and a
 * cheap one for each. After {@link Flow#split}, no read of such a variable can come before its assignment.
 */
final class Propagation {
    /** How many field names may be written again to save a variable. */
    private static final int MOST_REPEATED = 6;

    private final Node function;
    private final Footprints footprints;
    private List<Node> order;

    private Propagation(Node function, Footprints footprints) {
        this.function = function;
        this.footprints = footprints;
        order = Script.find(function, _ -> true);
    }

    static boolean apply(Node function, Footprints footprints) {
        Propagation propagation = new Propagation(function, footprints);
        List<Node> assignments = Script.find(function, node -> node.isAssign() && Locals.isLocal(node.getFirstChild()));
        boolean changed = false;
        for (Node assignment : assignments.reversed()) {
            changed |= propagation.substitute(assignment, assignment.getFirstChild(), assignment.getLastChild());
        }
        return changed;
    }

    private boolean substitute(Node assignment, Node variable, Node value) {
        List<Node> reads = order.stream()
                .filter(node -> node.matchesName(variable.getString()) && !node.equals(variable))
                .toList();
        boolean used = NodeUtil.isExpressionResultUsed(assignment);
        boolean cheap = isCheap(value, reads.size());
        if (reads.stream().anyMatch(read -> Trees.isWritten(read) || Script.isCallee(read))
                || (!cheap && !reads.isEmpty() && (used || reads.size() > 1))) {
            return false;
        }
        Footprint footprint = footprints.within(value);
        if (!reads.stream()
                .allMatch(
                        read -> canMove(assignment, read, footprint, !value.hasChildren() || Trees.isLiteral(value)))) {
            return false;
        }
        boolean stays = cheap || reads.isEmpty();
        assignment.replaceWith(stays ? value.detach() : IR.number(0));
        reads.forEach(read -> read.replaceWith(stays ? value.cloneTree() : value.detach()));
        order = Script.find(function, _ -> true);
        return true;
    }

    private static boolean isCheap(Node value, int reads) {
        if (value.isQualifiedName() || Trees.isLiteral(value)) {
            return value.isGetProp()
                    ? (Trees.size(value) - 1) * (reads - 1) <= MOST_REPEATED
                    : !value.isStringLit() || reads < 3;
        }
        // TeaVM keeps an index such as i + 1 in a variable, but it deflates better where it is written out each time.
        return (value.isAdd() || value.getToken() == Token.RSH || value.getToken() == Token.MUL)
                && Syntax.children(value).stream().anyMatch(Node::isNumber)
                && Syntax.children(value).stream().anyMatch(Locals::isLocal);
    }

    private boolean canMove(Node assignment, Node read, Footprint footprint, boolean free) {
        Node end = read;
        Node common = read;
        for (; !assignment.isDescendantOf(common); common = common.getParent()) {
            if (!footprint.isPure() && Trees.isConditional(common)) {
                return false;
            }
            // All of a loop may come between the two. Work stays out of it, and a new object would be made many times.
            if (common.isVanillaFor()) {
                if (!free
                        || assignment.getLastChild().isArrayLit()
                        || assignment.getLastChild().isObjectLit()) {
                    return false;
                }
                end = common;
            }
        }
        for (Node node = assignment; !footprint.isPure() && !node.equals(common); node = node.getParent()) {
            if (Trees.isConditional(node) || node.isLabel()) {
                return false;
            }
        }
        int from = order.indexOf(assignment) + 1;
        int to = order.indexOf(end);
        return from <= to
                && (footprint.isPure() || order.subList(from, to).stream().noneMatch(Jumps::isJump))
                && !footprints.of(order.subList(from, to)).clashesWith(footprint);
    }
}
