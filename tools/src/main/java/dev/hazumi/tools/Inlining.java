package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Writes a function that is one expression in the place of its only call, or of each call if it is about as short as
 * one. A function with a loop stays: V8 compiles it sooner on its own, and it would save next to nothing.
 */
record Inlining(Program program, Locals locals) {
    /** How many nodes the copies may add. */
    private static final int MOST_COPIED = 14;

    /** In nodes. V8 compiles a large function late, and all of it again for each branch that it had not seen. */
    private static final int LARGEST = 800;

    /** In nodes. V8 compiles what is in a loop twice: first for the run in progress, then for later ones. */
    private static final int LARGEST_IN_LOOP = 100;

    /** Returns whether there was anything to do. */
    boolean apply() {
        // The index does not know the calls within a copy.
        Set<Node> grown = new HashSet<>();
        Set<Node> copied = new HashSet<>();
        for (Node function : program.functions) {
            List<Node> calls = Objects.requireNonNullElse(program.callers(function), List.of());
            if (!grown.contains(function)
                    && isWorthIt(function, calls)
                    && calls.stream().allMatch(call -> fits(call, function, copied))) {
                calls.forEach(call -> grown.add(NodeUtil.getEnclosingFunction(call)));
                calls.forEach(call -> inline(call, function.cloneTree()));
                copied.add(function);
            }
        }
        return !copied.isEmpty();
    }

    private static boolean isWorthIt(Node function, List<Node> calls) {
        Node body = function.getLastChild();
        // A call has itself and a name besides its arguments, as a body has its block and its statement.
        int excess = Trees.size(body) - function.getSecondChild().getChildCount() - 4;
        return function.getParent().isName()
                && !calls.isEmpty()
                && excess * (calls.size() - 1) <= MOST_COPIED
                && Syntax.children(body).stream()
                        .allMatch(statement -> statement.isExprResult()
                                || (statement.isReturn() && statement.hasChildren() && statement.getNext() == null));
    }

    private boolean fits(Node call, Node function, Set<Node> copied) {
        Node caller = NodeUtil.getEnclosingFunction(call);
        return (Trees.size(function) <= LARGEST_IN_LOOP || Jumps.loopAround(call) == null)
                && program.functions.contains(caller)
                && !caller.equals(function)
                && !copied.contains(caller)
                && !Script.isCallee(call)
                && call.getChildCount() == function.getSecondChild().getChildCount() + 1
                && Trees.size(caller) + Trees.size(function) <= LARGEST;
    }

    /** The arguments are assigned to the parameters, and {@link Propagation} takes them from there. */
    private void inline(Node call, Node copy) {
        locals.rename(copy, Locals::isLocal);
        List<Node> parts = new ArrayList<>();
        for (Node parameter : Syntax.children(copy.getSecondChild())) {
            parts.add(Trees.make(Token.ASSIGN, parameter, call.getSecondChild()));
        }
        parts.addAll(Syntax.children(copy.getLastChild()));
        if (Jumps.completes(copy.getLastChild())) {
            parts.add(Trees.undefined());
        }
        call.replaceWith(Trees.sequence(parts));
    }
}
