package dev.hazumi.tools;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the labelled blocks and three-way comparisons that TeaVM makes of conditions back into conditions. */
final class Conditions {
    private static final Set<Token> ORDERINGS = Set.of(Token.LT, Token.LE, Token.GT, Token.GE);

    private Conditions() {}

    static void restore(Script script) {
        Script.find(script.root(), node -> node.isLabel() && node.getLastChild().isBlock())
                .forEach(Conditions::unlabel);
        Script.find(script.root(), Node::isIf).forEach(Conditions::choose);
        Script.find(script.root(), Conditions::isThreeWay).forEach(Conditions::compareDirectly);
    }

    /** Makes what follows each break of a labelled block the other branch of its condition. */
    private static void unlabel(Node label) {
        String name = label.getFirstChild().getString();
        Node block = label.getLastChild();
        Node rest = block;
        for (Node statement = rest.getFirstChild(); statement != null; ) {
            if (breaks(statement, name).isEmpty()) {
                statement = statement.getNext();
                continue;
            }
            Node condition = leaves(statement, name);
            Node after = IR.block();
            if (condition != null) {
                Node skip = IR.ifNode(IR.not(condition), after);
                statement.replaceWith(skip);
                statement = skip;
            } else if (statement.isIf()
                    && statement.hasTwoChildren()
                    && statement.getLastChild().hasChildren()
                    && breaks(statement, name)
                            .equals(List.of(statement.getLastChild().getLastChild()))) {
                statement.getLastChild().getLastChild().detach();
                statement.addChildToBack(after);
            } else {
                return;
            }
            while (statement.getNext() != null) {
                after.addChildToBack(statement.getNext().detach());
            }
            statement = after.getFirstChild();
        }
        while (block.hasChildren()) {
            block.removeFirstChild().insertBefore(label);
        }
        label.detach();
    }

    private static List<Node> breaks(Node statement, String label) {
        return Script.find(
                statement,
                node -> node.isBreak()
                        && node.hasChildren()
                        && node.getFirstChild().getString().equals(label));
    }

    /** When a statement breaks out to the label, or null if it does anything else. */
    private static @Nullable Node leaves(Node statement, String label) {
        if (statement.isIf() && statement.hasTwoChildren()) {
            Node any = null;
            for (Node inner : Syntax.children(statement.getLastChild())) {
                Node next = leaves(inner, label);
                if (next == null) {
                    return null;
                }
                any = any == null ? next : IR.or(any, next);
            }
            Node condition = statement.getFirstChild().cloneTree();
            return any == null ? null : any.isTrue() ? condition : IR.and(condition, any);
        }
        return statement.isBreak() && !breaks(statement, label).isEmpty() ? IR.trueNode() : null;
    }

    /** {@code if (c) v = a; else v = b;} becomes {@code v = c ? a : b;}. */
    private static void choose(Node branch) {
        Node yes = branch.getSecondChild();
        Node no = yes.getNext();
        if (no != null && isOneAssignment(yes) && isOneAssignment(no)) {
            Node first = yes.getFirstFirstChild();
            Node second = no.getFirstFirstChild();
            if (first.getFirstChild().isEquivalentTo(second.getFirstChild())) {
                Node value = IR.hook(
                        branch.removeFirstChild(),
                        first.getLastChild().detach(),
                        second.getLastChild().detach());
                branch.replaceWith(IR.exprResult(IR.assign(first.removeFirstChild(), value)));
            }
        }
    }

    private static boolean isOneAssignment(Node block) {
        return block.hasOneChild()
                && Script.isAssignment(block.getFirstChild())
                && block.getFirstFirstChild().getFirstChild().isName();
    }

    static boolean isComparison(Node node) {
        return Syntax.calls(node, "$rt_compare") || Syntax.calls(node, "$rt_compare_less");
    }

    private static boolean isThreeWay(Node node) {
        return isComparison(node)
                && ORDERINGS.contains(node.getParent().getToken())
                && node.getNext() != null
                && node.getNext().isEquivalentTo(IR.number(0));
    }

    /** With a NaN, $rt_compare gives 1 and $rt_compare_less gives -1. */
    private static void compareDirectly(Node call) {
        Node test = call.getParent();
        boolean wantsLess = test.getToken() == Token.LT || test.getToken() == Token.LE;
        boolean trueForNaN = wantsLess == Syntax.calls(call, "$rt_compare_less");
        Token operator = trueForNaN ? opposite(test.getToken()) : test.getToken();
        Node direct = new Node(
                operator, call.getSecondChild().detach(), call.getLastChild().detach());
        test.replaceWith(trueForNaN ? IR.not(direct) : direct);
    }

    static Token opposite(Token ordering) {
        return switch (ordering) {
            case LT -> Token.GE;
            case LE -> Token.GT;
            case GT -> Token.LE;
            default -> Token.LT;
        };
    }
}
