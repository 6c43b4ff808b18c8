package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Does away with the names of functions that are used once and are one expression, or that only pass a call on. Larger
 * ones stay, since V8 warms up far sooner on small functions.
 */
final class Inlining {
    /** An expression of up to this many nodes is no longer than a call, however often it is used. */
    private static final int MOST_COPIED = 4;

    private Inlining() {}

    /** Takes the declaration that {@link Ordering#gather} made. */
    static void apply(Node functions) {
        Node root = functions.getParent();
        Map<String, List<Node>> references = references(root);
        for (Node name : Syntax.children(functions)) {
            Node function = name.getFirstChild();
            List<Node> uses = new ArrayList<>(references.getOrDefault(name.getString(), List.of()));
            uses.remove(name);
            if (function.isArrowFunction()
                    && !uses.isEmpty()
                    && uses.stream().noneMatch(use -> use.isDescendantOf(name))
                    && inline(function, uses)) {
                name.detach();
                references = references(root);
            }
        }
    }

    private static Map<String, List<Node>> references(Node root) {
        return Script.find(root, Node::isName).stream().collect(Collectors.groupingBy(Node::getString));
    }

    private static boolean inline(Node function, List<Node> uses) {
        Node body = function.getLastChild();
        boolean isStatement =
                body.isBlock() && body.hasOneChild() && body.getFirstChild().isExprResult();
        Node value = isStatement ? body.getFirstFirstChild() : body;
        List<Node> parameters = Syntax.children(function.getSecondChild());
        if (passesOn(value, parameters)
                && uses.stream().allMatch(use -> use.getParent().isCall())
                && isBeside(value.getFirstChild(), function)) {
            uses.forEach(use -> use.setString(value.getFirstChild().getString()));
            return true;
        }
        if (value.isBlock()
                || function.isAsyncFunction()
                || !parameters.stream().allMatch(Node::isName)
                || !Script.find(
                                value,
                                node -> node.isFunction()
                                        || node.isObjectLit()
                                        || (node.isName() && NodeUtil.isLValue(node)))
                        .isEmpty()
                || (uses.size() > 1 && Script.find(value, node -> true).size() > MOST_COPIED)
                || !uses.stream()
                        .allMatch(callee -> Script.isCallee(callee)
                                && (!isStatement || !NodeUtil.isExpressionResultUsed(callee.getParent()))
                                && canMove(callee.getParent(), parameters, value))) {
            return false;
        }
        uses.forEach(callee -> Macros.expand(callee.getParent(), function, value));
        return true;
    }

    private static boolean passesOn(Node value, List<Node> parameters) {
        return value.isCall()
                && Syntax.children(value).stream()
                        .skip(1)
                        .map(Node::getQualifiedName)
                        .toList()
                        .equals(parameters.stream()
                                .map(parameter -> parameter.isName() ? parameter.getString() : "")
                                .toList());
    }

    private static boolean isBeside(Node callee, Node function) {
        return Syntax.children(function.getGrandparent()).stream()
                .anyMatch(name -> callee.matchesName(name.getString()));
    }

    /** Plain arguments can go anywhere. One other can, if the body takes it once, before it does anything else. */
    private static boolean canMove(Node call, List<Node> parameters, Node value) {
        if (call.getChildCount() != parameters.size() + 1
                || Syntax.children(call).stream().anyMatch(Node::isSpread)) {
            return false;
        }
        List<Node> events = Script.find(value, node -> node.hasChildren() || node.isName());
        int moved = 0;
        for (int i = 0; i < parameters.size(); i++) {
            Node argument = call.getChildAtIndex(i + 1);
            if (argument.hasChildren() || argument.isArrayLit() || argument.isObjectLit()) {
                List<Node> reads = Script.uses(value, parameters.get(i).getString());
                boolean onlyReads = Script.find(
                                argument, node -> node.hasChildren() && !node.isGetProp() && !node.isGetElem())
                        .isEmpty();
                boolean assigns = !Script.find(argument, NodeUtil::isLValue).isEmpty();
                if (reads.size() != 1
                        || assigns
                        || (!onlyReads && (moved++ > 0 || isConditional(reads.get(0), value)))) {
                    return false;
                }
                for (Node earlier : events.subList(0, events.indexOf(reads.get(0)))) {
                    boolean writes = earlier.isCall()
                            || earlier.isNew()
                            || NodeUtil.isAssignmentOp(earlier)
                            || earlier.isInc()
                            || earlier.isDec();
                    if (onlyReads ? writes : !earlier.isName()) {
                        return false;
                    }
                }
            }
        }
        return moved == 0
                || Syntax.children(call).stream().filter(Node::hasChildren).count() == 1;
    }

    private static boolean isConditional(Node read, Node value) {
        return !Script.find(
                        value,
                        node -> (node.isHook()
                                        || node.isAnd()
                                        || node.isOr()
                                        || node.isNullishCoalesce()
                                        || NodeUtil.isOptChainNode(node))
                                && read.isDescendantOf(node)
                                && !read.isDescendantOf(node.getFirstChild()))
                .isEmpty();
    }
}
