package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a function from the optimiser's plain form into the shortest JavaScript. */
record Finish(Values values, Tests tests, Program program) {
    private static final Set<Token> COMPOUND = Set.of(
            Token.ADD,
            Token.SUB,
            Token.MUL,
            Token.DIV,
            Token.MOD,
            Token.BITOR,
            Token.BITAND,
            Token.BITXOR,
            Token.LSH,
            Token.RSH,
            Token.URSH);

    /** Returns, for each of its variables, the others that it cannot share a name with. */
    Map<String, Set<String>> apply(Node function) {
        Node body = function.getLastChild();
        List<Node> calls = program.callers(function);
        boolean resultIsIgnored = calls != null
                && calls.stream().allMatch(call -> call.hasParent() && !NodeUtil.isExpressionResultUsed(call));
        Script.find(body, Node::isHook).forEach(this::flag);
        Set<Node> counts =
                new HashSet<>(Script.find(body, node -> Trees.isChange(node) && values.is(node, Values.NUMERIC)));
        Map<String, Set<String>> rivals = coalesce(function);
        Script.find(body, Trees::isChange).forEach(change -> shorten(change, counts.contains(change)));
        Script.find(body, Node::isVanillaFor).forEach(Finish::fillHead);
        Map<Node, Node> jumps = new LinkedHashMap<>();
        Script.find(body, Jumps::isJump).forEach(jump -> jumps.put(jump, plain(jump)));
        jumps.forEach(Trees::replace);
        Script.find(body, Node::isLabel).forEach(Finish::dropLabel);
        Script.find(body, Node::isLabel).forEach(Finish::nameLabel);
        Script.find(body, Node::isVanillaFor).forEach(Finish::takeStart);
        Script.find(body, Node::isBlock).forEach(block -> Syntax.children(block).forEach(Finish::joinToPrevious));
        Node only = body.hasOneChild() ? body.getFirstChild() : body;
        if (function.isArrowFunction()
                && only.hasChildren()
                && (only.isReturn() || (only.isExprResult() && resultIsIgnored))) {
            body.replaceWith(only.removeFirstChild());
        }
        return rivals;
    }

    /** {@code a < b ? 1 : 0} becomes {@code +(a < b)}, which V8 also compiles without a branch. */
    private void flag(Node choice) {
        Node test = choice.getFirstChild();
        double yes = Trees.numberOf(test.getNext());
        boolean flags = test.getNext().isNumber()
                && choice.getLastChild().isNumber()
                && yes * (1 - yes) == 0
                && Trees.numberOf(choice.getLastChild()) == 1 - yes;
        if (flags && values.is(test, Values.BOOLEAN) && Tests.isComparison(test)) {
            choice.replaceWith(Trees.make(Token.POS, yes == 1 ? test : tests.negate(test)));
        }
    }

    /** Lets a variable go on under the name of the one that it is copied or computed from, where that ends. */
    private Map<String, Set<String>> coalesce(Node function) {
        Map<String, Set<String>> rivals = new Flow(function).rivals();
        for (Node assignment : Script.find(function, node -> node.isAssign() && Locals.isLocal(node.getFirstChild()))) {
            Node value = assignment.getLastChild();
            Node source = COMPOUND.contains(value.getToken()) ? value.getFirstChild() : value;
            Node target = assignment.getFirstChild();
            if (Locals.isLocal(source)
                    && !source.isEquivalentTo(target)
                    && !rivals.getOrDefault(target.getString(), Set.of()).contains(source.getString())) {
                values.merge(source.getString(), target.getString());
                Script.uses(function, target.getString()).forEach(use -> use.setString(source.getString()));
                rivals = new Flow(function).rivals();
            }
        }
        return rivals;
    }

    /** {@code a[i] = a[i] + b} becomes {@code a[i] += b}, and {@code i += 1} becomes {@code i++}. */
    private static void shorten(Node change, boolean numeric) {
        Node target = change.getFirstChild();
        Node value = change.getLastChild();
        if (change.isAssign() && target.isEquivalentTo(value) && target.isName()) {
            Trees.replace(change, target);
            if (target.getParent().isExprResult()) {
                target.getParent().detach();
            }
            return;
        }
        if (change.isAssign()
                && COMPOUND.contains(value.getToken())
                && isPlain(target)
                && target.isEquivalentTo(value.getFirstChild())) {
            change.setToken(Token.valueOf("ASSIGN_" + value.getToken()));
            Trees.replace(value, value.getLastChild());
        }
        if (change.isAssign()
                && (value.isAnd() || value.isOr())
                && value.hasParent()
                && Program.isPlace(target)
                && isPlain(target)
                && target.isEquivalentTo(value.getFirstChild())) {
            change.setToken(Token.valueOf("ASSIGN_" + value.getToken()));
            Trees.replace(value, value.getLastChild());
        }
        boolean up = change.isAssignAdd() && numeric;
        if ((up || change.getToken() == Token.ASSIGN_SUB)
                && change.getLastChild().isEquivalentTo(IR.number(1))) {
            boolean after = !NodeUtil.isExpressionResultUsed(change);
            change.replaceWith(up ? IR.inc(target.detach(), after) : IR.dec(target.detach(), after));
        }
    }

    private static boolean isPlain(Node node) {
        return (node.isName()
                        || node.isThis()
                        || node.isNumber()
                        || node.isGetProp()
                        || node.isGetElem()
                        || COMPOUND.contains(node.getToken()))
                && Syntax.children(node).stream().allMatch(Finish::isPlain);
    }

    /** Moves the assignment with which a loop's body ends into its head. */
    private static void fillHead(Node loop) {
        Node last = loop.getLastChild().getLastChild();
        if (last != null
                && last.isExprResult()
                && Trees.isChange(last.getFirstChild())
                && last.getFirstFirstChild().isQualifiedName()
                && !Script.find(loop.getSecondChild(), last.getFirstFirstChild()::isEquivalentTo)
                        .isEmpty()
                // A jump to the end of the body skips it.
                && Script.find(loop, node -> node.isBreak() && Jumps.leadsTo(node, loop.getLastChild()))
                        .isEmpty()) {
            loop.getChildAtIndex(2).replaceWith(last.detach().removeFirstChild());
        }
    }

    /** The same jump without a label, if there is one. */
    private static Node plain(Node jump) {
        Node loop = Jumps.loopAround(jump);
        if (jump.isReturn()) {
            return jump;
        } else if (loop != null && Jumps.leadsTo(jump, Jumps.after(loop))) {
            return IR.breakNode();
        } else if (loop != null && Jumps.leadsTo(jump, loop.getLastChild())) {
            return IR.continueNode();
        }
        return Jumps.destination(jump).isFunction() ? IR.returnNode() : jump;
    }

    private static void dropLabel(Node label) {
        if (Script.find(label, label.getFirstChild()::isEquivalentTo).size() == 1) {
            Syntax.children(label.getLastChild())
                    .forEach(inner -> inner.detach().insertBefore(label));
            label.detach();
        }
    }

    private static void nameLabel(Node label) {
        String name = Symbols.letter(Script.find(label, Node::isLabel).size() - 1);
        Script.find(label, label.getFirstChild()::isEquivalentTo).forEach(use -> use.setString(name));
    }

    private static void takeStart(Node loop) {
        Node previous = loop.getPrevious();
        if (previous != null && previous.isExprResult()) {
            loop.getFirstChild().replaceWith(previous.detach().removeFirstChild());
        }
    }

    private static void joinToPrevious(Node statement) {
        Node previous = statement.getPrevious();
        boolean leads = statement.isExprResult() || (statement.isReturn() && statement.hasChildren());
        if (leads && previous != null && previous.isExprResult()) {
            statement.addChildToFront(Trees.sequence(List.of(previous.getFirstChild(), statement.getFirstChild())));
            previous.detach();
        }
    }
}
