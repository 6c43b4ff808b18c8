package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;

/** Joins statements into expressions, where Closure writes the same thing now one way and now the other. */
final class Sequences {
    private Sequences() {}

    static void apply(Node root) {
        for (Node node : Script.find(root, any -> any.isBlock() || any.isIf() || any.isVanillaFor())) {
            if (node.isBlock()) {
                Syntax.children(node).forEach(Sequences::joinToPrevious);
            } else if (node.isIf()) {
                choose(node);
            } else {
                testInHead(node);
            }
        }
        Script.find(root, Node::isComma).forEach(Sequences::countAfter);
    }

    private static void joinToPrevious(Node statement) {
        Node previous = statement.getPrevious();
        boolean leads =
                statement.isExprResult() || statement.isIf() || (statement.isReturn() && statement.hasChildren());
        if (leads && previous != null && previous.isExprResult()) {
            statement.addChildToFront(comma(previous.detach().removeFirstChild(), statement.removeFirstChild()));
        }
    }

    /** An if whose branches are expressions becomes {@code c && a} or {@code c ? a : b}. */
    private static void choose(Node branch) {
        Node yes = branch.getSecondChild();
        Node no = yes.getNext();
        if (isExpression(yes) && (no == null || isExpression(no))) {
            Node test = branch.removeFirstChild();
            Node value = yes.getFirstFirstChild().detach();
            branch.replaceWith(IR.exprResult(
                    no == null
                            ? IR.and(test, value)
                            : IR.hook(test, value, no.getFirstFirstChild().detach())));
        }
    }

    /** {@code for (;;) { a; if (c) break; b }} becomes {@code for (; a, !c; ) b}. */
    private static void testInHead(Node loop) {
        Node first = loop.getLastChild().getFirstChild();
        Node exit = first != null && first.isExprResult() ? first.getNext() : first;
        if (loop.getSecondChild().isEmpty()
                && first != null
                && exit != null
                && exit.isIf()
                && exit.hasTwoChildren()
                && Syntax.print(exit.getLastChild()).matches("\\{?break;?}?")) {
            Node test = IR.not(exit.detach().removeFirstChild());
            test = test.getFirstChild().isNot() ? test.getFirstFirstChild().detach() : test;
            loop.getSecondChild()
                    .replaceWith(first.isExprResult() ? comma(first.detach().removeFirstChild(), test) : test);
        }
    }

    /** {@code v = a.b, a.b = v + 1} becomes {@code v = a.b++}. */
    private static void countAfter(Node comma) {
        Node before = comma.getFirstChild();
        Node read = before.isComma() ? before.getLastChild() : before;
        Node write = comma.getLastChild();
        if (read.isAssign()
                && read.getFirstChild().isName()
                && read.getLastChild().isGetProp()
                && read.getLastChild().isQualifiedName()
                && !NodeUtil.getRootOfQualifiedName(read.getLastChild()).isEquivalentTo(read.getFirstChild())
                && write.isEquivalentTo(IR.assign(
                        read.getLastChild().cloneTree(),
                        IR.add(read.getFirstChild().cloneNode(), IR.number(1))))
                && !NodeUtil.isExpressionResultUsed(comma)) {
            read.addChildToBack(IR.inc(read.getLastChild().detach(), true));
            comma.replaceWith(before.detach());
        }
    }

    private static boolean isExpression(Node block) {
        return block.hasOneChild() && block.getFirstChild().isExprResult();
    }

    /** Leans to the left, as a parser would build it. */
    private static Node comma(Node first, Node second) {
        return second.isComma()
                ? IR.comma(comma(first, second.removeFirstChild()), second.removeFirstChild())
                : IR.comma(first, second);
    }
}
