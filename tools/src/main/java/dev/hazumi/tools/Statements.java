package dev.hazumi.tools;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Does away with jumps and labels, and makes expressions of the branches that can be. */
record Statements(Tests tests, Demand demand, Footprints footprints) {
    boolean simplify(Node node) {
        if (!node.getParent().isBlock()) {
            return false;
        }
        if (node.getNext() != null && !Jumps.completes(node)) {
            return remove(node.getNext());
        }
        Node first = node.getFirstChild();
        if (first != null && first.isComma() && (node.isExprResult() || node.isIf() || node.isReturn())) {
            Trees.make(Token.EXPR_RESULT, first.getFirstChild()).insertBefore(node);
            return Trees.replace(first, first.getFirstChild());
        }
        return switch (node.getToken()) {
            case EMPTY, BLOCK -> splice(node, node);
            case EXPR_RESULT -> (footprints.isPure(first) || count(node.getPrevious(), first)) && remove(node);
            case LABEL -> label(node, node.getLastChild());
            case BREAK -> (Jumps.leadsTo(node, Jumps.after(node)) && remove(node)) || returnAtOnce(node);
            case RETURN ->
                (Jumps.leadsTo(node, Jumps.after(node)) && remove(node)) || (first != null && result(node, first));
            case FOR -> loop(node, node.getSecondChild());
            case IF ->
                branch(node, first, first.getNext()) || (node.hasTwoChildren() && guard(node, first, first.getNext()));
            default -> false;
        };
    }

    private static boolean remove(Node statement) {
        statement.detach();
        return true;
    }

    private static boolean splice(Node statement, Node block) {
        Syntax.children(block).forEach(inner -> inner.detach().insertBefore(statement));
        return remove(statement);
    }

    /** The expression statements from this one on. */
    private static List<Node> expressions(@Nullable Node first) {
        return Trees.from(first).stream().takeWhile(Node::isExprResult).toList();
    }

    private static @Nullable Node pastExpressions(@Nullable Node first) {
        return first != null && first.isExprResult() ? pastExpressions(first.getNext()) : first;
    }

    /** Takes away the expression statements from this one on, and gives their effects and then the last part. */
    private static Node thenValue(Node first, Node last) {
        List<Node> statements = expressions(first);
        Node all = Trees.sequence(
                Stream.concat(statements.stream(), Stream.of(last)).toList());
        statements.forEach(Node::detach);
        return all;
    }

    /** Takes a step into the statement before: {@code v = a.n; a.n = v + 1} becomes {@code v = a.n++}. */
    private boolean count(@Nullable Node previous, Node store) {
        if (previous == null
                || !Script.isAssignment(previous)
                || !store.isAssign()
                || !store.getFirstChild().isGetProp()) {
            return false;
        }
        Node field = store.getFirstChild();
        Node variable = previous.getFirstFirstChild();
        Node read = variable.getNext();
        if (!Locals.isLocal(variable)
                || !field.isQualifiedName()
                || !Script.uses(field, variable.getString()).isEmpty()
                || !tests.values().is(field, Values.NUMERIC)) {
            return false;
        }
        boolean after = read.isEquivalentTo(field);
        Node sum = after ? field.getNext() : read;
        return (sum.isAdd() || sum.isSub())
                && sum.getLastChild().isEquivalentTo(IR.number(1))
                && sum.getFirstChild().isEquivalentTo(after ? variable : field)
                && (after || field.getNext().isEquivalentTo(variable))
                && Trees.replace(read, sum.isAdd() ? IR.inc(field.detach(), after) : IR.dec(field.detach(), after));
    }

    private static boolean label(Node label, Node block) {
        List<Node> breaks = Jumps.breaks(label);
        if (breaks.isEmpty()) {
            return splice(label, block);
        } else if (block.getFirstChild().isExprResult()) {
            block.removeFirstChild().insertBefore(label);
            return true;
        }
        // What only one break leads to can stand in its place.
        return breaks.size() == 1
                && label.getNext() != null
                && !Jumps.completes(block)
                && !Jumps.completes(label.getParent())
                && Trees.replace(breaks.getFirst(), Trees.block(Trees.from(label.getNext())));
    }

    private static boolean returnAtOnce(Node jump) {
        Node destination = Jumps.destination(jump);
        Node loop = Jumps.loopAround(jump);
        return destination.isReturn()
                && Trees.size(destination) <= 3
                && (loop == null || !Jumps.leadsTo(jump, Jumps.after(loop)))
                && Trees.replace(jump, destination.cloneTree());
    }

    private boolean result(Node exit, Node value) {
        Node previous = exit.getPrevious();
        if (demand.of(value) == Demand.NONE) {
            Trees.make(Token.EXPR_RESULT, value).insertBefore(exit);
            return true;
        } else if (Locals.isLocal(value)
                && previous != null
                && previous.isExprResult()
                && endsInSetting(previous.getFirstChild(), value)) {
            return Trees.replace(value, yielding(previous.detach().removeFirstChild(), value));
        }
        return false;
    }

    private static boolean endsInSetting(Node node, Node variable) {
        return switch (node.getToken()) {
            case ASSIGN -> node.getFirstChild().isEquivalentTo(variable);
            case COMMA, AND, OR -> endsInSetting(node.getLastChild(), variable);
            case HOOK -> endsInSetting(node.getSecondChild(), variable) || endsInSetting(node.getLastChild(), variable);
            default -> false;
        };
    }

    /** Makes of an expression one that gives the value with which it would have left a variable. */
    private static Node yielding(Node node, Node variable) {
        Node first = node.getFirstChild();
        Node last = node.getLastChild();
        if (!endsInSetting(node, variable)) {
            return Trees.make(Token.COMMA, node, variable.cloneNode());
        }
        return switch (node.getToken()) {
            case COMMA -> Trees.make(Token.COMMA, first, yielding(last, variable));
            case AND -> Trees.make(Token.HOOK, first, yielding(last, variable), variable.cloneNode());
            case OR -> Trees.make(Token.HOOK, first, variable.cloneNode(), yielding(last, variable));
            case HOOK -> Trees.make(Token.HOOK, first, yielding(first.getNext(), variable), yielding(last, variable));
            default -> last;
        };
    }

    /** Moves the first way out of a loop into its test. */
    private boolean loop(Node loop, Node test) {
        if (Trees.isLiteral(test) || test.isTrue()) {
            return (test.isTrue() || Trees.isTruthy(test)) ? Trees.replace(test, IR.empty()) : remove(loop);
        }
        Node first = loop.getLastChild().getFirstChild();
        Node exit = pastExpressions(first);
        if (exit == null || !exit.isIf() || !exit.hasTwoChildren() || Jumps.completes(exit.getLastChild())) {
            return false;
        }
        Node leaving = exit.getLastChild();
        if (!test.isEmpty() && !(exit.equals(first) && Jumps.leadsTo(leaving.getFirstChild(), Jumps.after(loop)))) {
            return false;
        }
        Node stays = thenValue(first, tests.negate(exit.getFirstChild()));
        exit.detach();
        if (test.isEmpty()) {
            leaving.detach().insertAfter(loop);
        }
        return Trees.replace(test, () -> test.isEmpty() ? stays : Trees.make(Token.AND, test, stays));
    }

    private boolean branch(Node node, Node test, Node yes) {
        Node no = yes.getNext();
        if (Trees.isLiteral(test)) {
            return splice(node, Trees.isTruthy(test) ? yes : no == null ? IR.block() : no);
        } else if (pastExpressions(yes.getFirstChild()) == null
                && (no == null || pastExpressions(no.getFirstChild()) == null)) {
            Node otherwise = Trees.sequence(no == null ? List.of() : Syntax.children(no));
            return Trees.replace(
                    node, IR.exprResult(Trees.make(Token.HOOK, test, Trees.sequence(Syntax.children(yes)), otherwise)));
        } else if (no == null) {
            return false;
        } else if (!no.hasChildren() || !Jumps.completes(yes)) {
            no.detach().insertAfter(node);
            return true;
        } else if (!yes.hasChildren() || !Jumps.completes(no) || tests.costOfNegating(test) < 0) {
            Trees.swap(yes, no);
            return Trees.replace(test, () -> tests.negate(test));
        }
        return false;
    }

    /** An if without an else. */
    private boolean guard(Node node, Node test, Node yes) {
        Node inner = pastExpressions(yes.getFirstChild());
        Node next = pastExpressions(node.getNext());
        if (inner == null) {
            return false;
        } else if (inner.isIf() && inner.hasTwoChildren() && inner.getNext() == null) {
            Node also = thenValue(yes.getFirstChild(), inner.getFirstChild());
            Trees.replace(yes, inner.getLastChild());
            return Trees.replace(test, () -> Trees.make(Token.AND, test, also));
        } else if (next != null && inner.isReturn() && inner.hasChildren() && next.isReturn() && next.hasChildren()) {
            Node early = thenValue(yes.getFirstChild(), inner.getFirstChild());
            next.addChildToBack(Trees.make(Token.HOOK, test, early, thenValue(node.getNext(), next.getFirstChild())));
            return remove(node);
        } else if (next != null
                && next.isIf()
                && next.hasTwoChildren()
                && !Jumps.completes(yes)
                && yes.isEquivalentTo(next.getLastChild())) {
            Node or = thenValue(node.getNext(), next.getFirstChild());
            next.detach();
            return Trees.replace(test, () -> Trees.make(Token.OR, test, or));
        }
        return skip(node, yes) || leaveFirst(node, test, yes, inner, next);
    }

    /** A jump over the rest of the block makes that rest the else. */
    private static boolean skip(Node node, Node yes) {
        List<Node> rest = Trees.from(node.getNext());
        Node last = node.getParent().getLastChild();
        if (rest.isEmpty()
                || !Jumps.leadsTo(
                        yes.getLastChild(), Jumps.isJump(last) ? Jumps.destination(last) : Jumps.after(last))) {
            return false;
        }
        yes.getLastChild().detach();
        node.addChildToBack(Trees.block(rest.subList(0, rest.size() - (Jumps.isJump(last) ? 1 : 0))));
        return true;
    }

    /** Of two branches that both leave, the one that needs no braces goes under the if. */
    private boolean leaveFirst(Node node, Node test, Node yes, Node inner, @Nullable Node next) {
        if (next == null || !next.isReturn() || inner.getNext() == null || Jumps.completes(yes)) {
            return false;
        }
        yes.replaceWith(Trees.block(Trees.from(node.getNext())));
        yes.insertAfter(node);
        return Trees.replace(test, () -> tests.negate(test));
    }
}
