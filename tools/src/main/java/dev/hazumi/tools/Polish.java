package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The last changes to a module that {@link Packer} does not get. Each makes its functions more alike, which is what gzip rewards. */
final class Polish {
    private Polish() {}

    static void apply(Node root) {
        Script.find(root, node -> node.isAssignAdd()).forEach(Polish::count);
        Script.find(root, Node::isHook).forEach(Polish::flag);
        Script.find(root, Node::isVanillaFor).forEach(Polish::hoistStep);
        Script.find(root, Node::isVanillaFor).forEach(Polish::countUpTo);
        Script.find(root, node -> node.getToken() == Token.SHEQ || node.getToken() == Token.SHNE)
                .forEach(Polish::loosen);
        Script.find(root, Node::isFunction).forEach(Polish::declareAsParameters);
    }

    /** {@code i += 1;} becomes {@code i++;}. No text has the number 1 added to it. */
    private static void count(Node sum) {
        Node amount = sum.getLastChild();
        boolean up = amount.isEquivalentTo(IR.number(1));
        boolean down = amount.isNeg() && amount.getFirstChild().isEquivalentTo(IR.number(1));
        if ((up || down) && !NodeUtil.isExpressionResultUsed(sum)) {
            sum.replaceWith(up ? IR.inc(sum.removeFirstChild(), true) : IR.dec(sum.removeFirstChild(), true));
        }
    }

    /** {@code a < b ? 1 : 0} becomes {@code +(a < b)}, which V8 also compiles without a branch. */
    private static void flag(Node choice) {
        Node yes = choice.getSecondChild();
        Node no = choice.getLastChild();
        if (yes.isEquivalentTo(IR.number(1))
                && no.isEquivalentTo(IR.number(0))
                && isComparison(choice.getFirstChild())) {
            choice.replaceWith(IR.pos(choice.removeFirstChild()));
        }
    }

    private static boolean isComparison(Node node) {
        return List.of(Token.LT, Token.LE, Token.GT, Token.GE).contains(node.getToken());
    }

    /** Moves a loop's closing {@code i++} into its head. */
    private static void hoistStep(Node loop) {
        Node last = loop.getLastChild().getLastChild();
        Node update = loop.getChildAtIndex(2);
        if (last == null
                || !last.isExprResult()
                || !update.isEmpty()
                || !Script.find(loop, Node::isContinue).isEmpty()) {
            return;
        }
        Node expression = last.getFirstChild();
        Node step = expression.isComma() ? expression.getLastChild() : expression;
        if (step.isInc() || step.isDec()) {
            update.replaceWith(step.detach());
            if (expression.isComma()) {
                expression.replaceWith(expression.removeFirstChild());
            } else {
                last.detach();
            }
        }
    }

    /** Where a loop counts i, {@code !(i >= n)} becomes {@code i < n}. Java's counters and their limits are ints. */
    private static void countUpTo(Node loop) {
        Node test = loop.getSecondChild();
        Node step = test.getNext();
        if (isJava(loop)
                && test.isNot()
                && test.getFirstChild().getToken() == Token.GE
                && step.isInc()
                && step.getFirstChild().isEquivalentTo(test.getFirstFirstChild())) {
            test.getFirstChild().setToken(Token.LT);
            test.replaceWith(test.removeFirstChild());
        }
    }

    /** TeaVM compares ints with == and doubles with ===. What Java compares with a number is a number, so one will do. */
    private static void loosen(Node test) {
        if (isJava(test) && test.getFirstChild().isNumber()) {
            test.setToken(test.getToken() == Token.SHEQ ? Token.EQ : Token.NE);
        }
    }

    private static boolean isJava(Node node) {
        return Bundler.ENGINE.equals(node.getSourceFileName());
    }

    /** The variables of compiled Java become further parameters, so that every function starts (a,b,c,…). */
    private static void declareAsParameters(Node function) {
        Node body = function.getLastChild();
        Node parameters = function.getSecondChild();
        List<Node> declarations = Script.find(body, NodeUtil::isNameDeclaration);
        if (!isJava(function)
                || !Script.find(body, Node::isFunction).isEmpty()
                || !Syntax.children(parameters).stream().allMatch(Node::isName)
                || declarations.stream().anyMatch(declaration -> NodeUtil.isEnhancedFor(declaration.getParent()))) {
            return;
        }
        for (Node declaration : declarations) {
            Node assignments = null;
            for (Node variable : Syntax.children(declaration)) {
                if (Script.uses(parameters, variable.getString()).isEmpty()) {
                    parameters.addChildToBack(IR.name(variable.getString()));
                }
                if (variable.hasChildren()) {
                    Node assignment = IR.assign(IR.name(variable.getString()), variable.removeFirstChild());
                    assignments = assignments == null ? assignment : IR.comma(assignments, assignment);
                }
            }
            if (declaration.getParent().isVanillaFor()) {
                declaration.replaceWith(assignments == null ? IR.empty() : assignments);
            } else if (assignments == null) {
                declaration.detach();
            } else {
                declaration.replaceWith(IR.exprResult(assignments));
            }
        }
        // The names in alphabetical order, whatever order they were declared in.
        List<String> names =
                Syntax.children(parameters).stream().map(Node::getString).toList();
        List<String> sorted = names.stream().sorted().toList();
        Map<String, String> renamed = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            renamed.put(names.get(i), sorted.get(i));
        }
        for (Node name : Script.find(function, Node::isName)) {
            name.setString(renamed.getOrDefault(name.getString(), name.getString()));
        }
        if (function.isArrowFunction()
                && body.hasOneChild()
                && body.getFirstChild().isReturn()
                && body.getFirstChild().hasChildren()) {
            body.replaceWith(body.getFirstChild().removeFirstChild());
        }
    }
}
