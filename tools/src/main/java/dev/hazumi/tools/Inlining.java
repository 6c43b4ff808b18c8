package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a function's body in the place of its only call, or of each call if it is about as short as one. */
record Inlining(Program program, Locals locals, Expressions expressions) {
    /** How many nodes a module may grow by to be rid of a function. */
    private static final int MOST_COPIED = 2;

    /** In nodes. V8 compiles a large function late, and all of it again for each branch that it had not seen. */
    private static final int LARGEST = 500;

    private static final int LOOPS = 0;

    /** Returns the functions that it has changed. */
    Set<Node> apply() {
        Set<Node> changed = new LinkedHashSet<>();
        Set<Node> copied = new HashSet<>();
        for (Node function : program.functions) {
            List<Node> calls = program.callers(function);
            // The index does not know the calls within a copy, nor the footprints of what has just been inlined.
            if (calls == null
                    || !function.getParent().isName()
                    || changed.contains(function)
                    || !isWorthIt(function, calls)
                    || calls.stream()
                            .map(NodeUtil::getEnclosingFunction)
                            .anyMatch(caller -> !program.functions.contains(caller)
                                    || caller.equals(function)
                                    || copied.contains(caller))) {
                continue;
            }
            for (Node call : calls) {
                Node caller = NodeUtil.getEnclosingFunction(call);
                if (inline(call, function, caller)) {
                    changed.add(caller);
                    copied.add(function);
                }
            }
        }
        return changed;
    }

    private static boolean isWorthIt(Node function, List<Node> calls) {
        Node body = function.getLastChild();
        int parameters = function.getSecondChild().getChildCount();
        if (calls.isEmpty() || calls.stream().anyMatch(call -> call.getChildCount() != parameters + 1)) {
            return false;
        }
        if (calls.size() > 1) {
            int excess = Trees.size(body) - 2 - (parameters + 2);
            return isExpression(body) && excess * (calls.size() - 1) <= MOST_COPIED;
        }
        // V8 compiles a function with a loop of its own sooner.
        return Script.find(body, Node::isVanillaFor).size() <= LOOPS;
    }

    private static boolean isExpression(Node body) {
        return Syntax.children(body).stream()
                .allMatch(statement -> statement.isExprResult()
                        || (statement.isReturn() && statement.hasChildren() && statement.getNext() == null));
    }

    private boolean inline(Node call, Node function, Node caller) {
        boolean expression = isExpression(function.getLastChild());
        Node statement = expression ? call : expose(call);
        boolean last = statement != null && statement.isReturn() && statement.equals(call.getParent());
        boolean searches = Script.find(function, Node::isReturn).stream()
                .anyMatch(exit -> exit.hasChildren() && Jumps.loopAround(exit) != null);
        if (statement == null || (searches && !last) || Trees.size(caller) + Trees.size(function) > LARGEST) {
            return false;
        }
        Node copy = function.cloneTree();
        locals.rename(copy, node -> node.isLabelName() || Locals.isLocal(node));
        Node body = copy.getLastChild().detach();
        Node start = IR.empty();
        body.addChildToFront(start);
        for (Node parameter : Syntax.children(copy.getSecondChild())) {
            IR.exprResult(Trees.make(Token.ASSIGN, parameter, call.getSecondChild()))
                    .insertBefore(start);
        }
        start.detach();
        if (Jumps.completes(body)) {
            body.addChildToBack(IR.returnNode(Trees.undefined()));
        }
        if (expression) {
            call.replaceWith(Trees.sequence(Syntax.children(body)));
        } else if (last) {
            statement.replaceWith(body);
        } else {
            String result = locals.fresh();
            String end = locals.fresh();
            for (Node exit : Script.find(body, Node::isReturn)) {
                Node value = exit.hasChildren() ? exit.removeFirstChild() : Trees.undefined();
                exit.replaceWith(
                        IR.block(IR.exprResult(IR.assign(IR.name(result), value)), IR.breakNode(IR.labelName(end))));
            }
            Locals.labelled(end, body).insertBefore(statement);
            call.replaceWith(IR.name(result));
        }
        return true;
    }

    /** Takes apart the statement that holds a call until the call can run ahead of it, and returns it then. */
    private @Nullable Node expose(Node call) {
        Node statement = NodeUtil.getEnclosingStatement(call);
        Node top = statement.getFirstChild();
        Node first = top.getFirstChild();
        Token kind = statement.getToken();
        if (top.isComma()) {
            Trees.make(Token.EXPR_RESULT, first).insertBefore(statement);
            Trees.replace(top, top.getFirstChild());
        } else if (top.isHook() && !statement.isIf() && !call.isDescendantOf(first)) {
            Node yes = IR.block(Trees.make(kind, first.getNext()));
            statement.replaceWith(Trees.make(Token.IF, first, yes, IR.block(Trees.make(kind, top.getLastChild()))));
        } else if ((top.isAnd() || top.isOr()) && statement.isExprResult() && !call.isDescendantOf(first)) {
            Node test = top.isAnd() ? first : Trees.make(Token.NOT, first);
            statement.replaceWith(Trees.make(Token.IF, test, IR.block(Trees.make(kind, top.getLastChild()))));
        } else {
            for (Node node = call; !node.equals(statement); node = node.getParent()) {
                if (Trees.isConditional(node)) {
                    return null;
                }
            }
            return expressions.canLead(call, top) ? statement : null;
        }
        return expose(call);
    }
}
