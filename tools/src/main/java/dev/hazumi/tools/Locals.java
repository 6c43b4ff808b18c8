package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Brings a function into the plain form that the optimiser works on. Its body is a block. Its variables and labels have
 * names that are unique in the module, and are not declared. A loop has only a test, and the only jumps are returns and
 * breaks out of labelled blocks.
 */
final class Locals {
    private static final String PREFIX = "local$";
    private static final Set<Token> PLAIN =
            Stream.of("""
            BLOCK EXPR_RESULT IF FOR WHILE SWITCH CASE DEFAULT_CASE LABEL LABEL_NAME BREAK CONTINUE RETURN THROW EMPTY \
            VAR LET CONST PARAM_LIST NAME THIS SUPER NUMBER STRINGLIT NULL TRUE FALSE ARRAYLIT OBJECTLIT STRING_KEY \
            GETPROP GETELEM CALL NEW COMMA HOOK AND OR COALESCE NOT NEG POS BITNOT VOID TYPEOF INSTANCEOF INC DEC ASSIGN \
            ADD SUB MUL DIV MOD BITOR BITAND BITXOR LSH RSH URSH EQ NE SHEQ SHNE LT LE GT GE""".split(" ")).map(Token::valueOf).collect(Collectors.toSet());

    private int count;

    static boolean isLocal(Node node) {
        return node.isName() && node.getString().startsWith(PREFIX);
    }

    String fresh() {
        return PREFIX + count++;
    }

    /** Whether the function has nothing, such as a closure or a try, that the optimiser does not understand. */
    static boolean isPlain(Node function) {
        return !function.isAsyncFunction()
                && !function.isGeneratorFunction()
                && Script.find(function, node -> !isUnderstood(node)).equals(List.of(function));
    }

    private static boolean isUnderstood(Node node) {
        if (NodeUtil.isAssignmentOp(node) && !node.isAssign()) {
            return node.getFirstChild().isName() || !NodeUtil.isLogicalAssignmentOp(node);
        }
        return PLAIN.contains(node.getToken())
                && !node.matchesName("arguments")
                && (!node.isCase() || Trees.isLiteral(node.getFirstChild()));
    }

    void adopt(Node function) {
        Node body = function.getLastChild();
        if (!body.isBlock()) {
            Trees.replace(body, () -> IR.block(IR.returnNode(body)));
        }
        for (Node jump : Script.find(function, node -> node.isBreak() || node.isContinue())) {
            label(jump);
        }
        rename(function, name -> name.getParent().isParamList() || NodeUtil.isNameDeclaration(name.getParent()));
        Script.find(function.getLastChild(), _ -> true).forEach(this::lower);
    }

    /** Gives new names to the variables of which some mention matches. */
    void rename(Node tree, Predicate<Node> matches) {
        Map<String, String> names = new HashMap<>();
        List<Node> mentions = Script.find(tree, node -> node.isName() || node.isLabelName());
        mentions.stream().filter(matches).forEach(name -> names.computeIfAbsent(name.getString(), _ -> fresh()));
        mentions.forEach(name -> name.setString(names.getOrDefault(name.getString(), name.getString())));
        Script.find(tree, Node::isStringKey).forEach(key -> key.setShorthandProperty(false));
    }

    /** Has a jump leave a labelled block of its own. */
    private void label(Node jump) {
        Node left = jump;
        while (jump.hasChildren()
                ? !(left.isLabel() && left.getFirstChild().isEquivalentTo(jump.getFirstChild()))
                : !(NodeUtil.isLoopStructure(left) || (left.isSwitch() && jump.isBreak()))) {
            left = left.getParent();
        }
        while (left.isLabel() || (jump.isContinue() && left.isBlock())) {
            left = left.getLastChild();
        }
        Node inner = jump.isContinue() ? left.getLastChild() : left;
        String name = fresh();
        jump.replaceWith(IR.breakNode(IR.labelName(name)));
        Trees.replace(inner, () -> IR.block(labelled(name, inner)));
    }

    static Node labelled(String name, Node... statements) {
        return Trees.make(Token.LABEL, IR.labelName(name), Trees.make(Token.BLOCK, statements));
    }

    private void lower(Node node) {
        Node first = node.getFirstChild();
        if (NodeUtil.isNameDeclaration(node)) {
            List<Node> assignments = Syntax.children(node).stream()
                    .filter(Node::hasChildren)
                    .map(name -> IR.assign(IR.name(name.getString()), name.removeFirstChild()))
                    .toList();
            Node all = Trees.sequence(assignments);
            node.replaceWith(node.getParent().isVanillaFor() ? all : IR.exprResult(all));
        } else if (node.isLabel() && !first.getString().startsWith(PREFIX)) {
            Trees.replace(node, node.getLastChild());
        } else if (node.isWhile()) {
            node.setToken(Token.FOR);
            node.addChildToFront(IR.empty());
            IR.empty().insertAfter(first);
        } else if (node.isVanillaFor()) {
            Node step = node.getChildAtIndex(2);
            Trees.replace(node, () -> IR.block(statement(first), node));
            node.getLastChild().addChildToBack(statement(step));
        } else if (node.isSwitch()) {
            node.replaceWith(branches(node));
        } else if (Trees.isChange(node) && !node.isAssign() && isLocal(first)) {
            spellOut(node, first);
        }
    }

    private static Node statement(Node part) {
        part.replaceWith(IR.empty());
        return part.isEmpty() ? part : IR.exprResult(part);
    }

    /** {@code v += x} becomes {@code v = v + x}, so that the two values can be told apart. */
    private static void spellOut(Node change, Node variable) {
        boolean counts = change.hasOneChild();
        if (!counts || !NodeUtil.isExpressionResultUsed(change)) {
            Token operator = counts ? change.isInc() ? Token.ADD : Token.SUB : operatorOf(change);
            Node amount = counts ? IR.number(1) : change.getLastChild();
            change.replaceWith(IR.assign(variable.cloneNode(), Trees.make(operator, variable, amount)));
        }
    }

    static Token operatorOf(Node change) {
        return Token.valueOf(change.getToken().name().substring("ASSIGN_".length()));
    }

    /** Each case follows a labelled block that holds those before it, and the tests are in the innermost. */
    private Node branches(Node choice) {
        String value = fresh();
        String end = fresh();
        Node tests = IR.block(IR.exprResult(IR.assign(IR.name(value), choice.removeFirstChild())));
        Node otherwise = IR.breakNode(IR.labelName(end));
        Node nest = tests;
        for (Node branch : Syntax.children(choice)) {
            String start = fresh();
            if (branch.isCase()) {
                Node test = IR.sheq(IR.name(value), branch.removeFirstChild());
                tests.addChildToBack(IR.ifNode(test, IR.block(IR.breakNode(IR.labelName(start)))));
            } else {
                otherwise.getFirstChild().setString(start);
            }
            nest = IR.block(labelled(start, nest), branch.removeFirstChild());
        }
        tests.addChildToBack(otherwise);
        return labelled(end, nest);
    }
}
