package dev.hazumi.tools;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.Set;

/** Shortens sums, products and joined strings, only in ways that keep every bit. */
record Arithmetic(Values values, Footprints footprints) {
    static boolean isOrdering(Node node) {
        return switch (node.getToken()) {
            case LT, LE, GT, GE -> true;
            default -> false;
        };
    }

    boolean simplify(Node node) {
        if (!node.hasTwoChildren()) {
            return false;
        }
        Node left = node.getFirstChild();
        Node right = node.getLastChild();
        if (Trees.isNumber(left) && Trees.isNumber(right) && fold(node, Trees.numberOf(left), Trees.numberOf(right))) {
            return true;
        }
        return switch (node.getToken()) {
            case ADD ->
                (values.is(left, Values.NUMERIC) && subtract(node, Token.SUB))
                        || (is(right, 0) && isIndex(node) && keep(node, left))
                        || join(node, left, right);
            case ASSIGN_ADD -> values.is(left, Values.NUMERIC) && subtract(node, Token.ASSIGN_SUB);
            case ASSIGN_BITOR, ASSIGN_BITAND -> flag(node, left, right);
            case SUB -> is(right, 0) && keep(node, left);
            case MUL -> (is(right, 1) && keep(node, left)) || (is(left, 1) && keep(node, right));
            case DIV -> is(right, 1) && keep(node, left);
            case BITOR -> is(right, 0) && isInt(left) && Trees.replace(node, left);
            default -> false;
        };
    }

    /** For zeros and ones, | is ||, which only asks for their truth. A local is left, since it may be so for speed. */
    private boolean flag(Node change, Node field, Node value) {
        Token operator = change.getToken() == Token.ASSIGN_BITOR ? Token.OR : Token.AND;
        return field.isQualifiedName()
                && values.is(field, Values.FLAG)
                && values.is(value, Values.FLAG)
                && footprints.isPure(value)
                && Trees.replace(
                        change, () -> Trees.make(Token.ASSIGN, field, Trees.make(operator, field.cloneTree(), value)));
    }

    private static boolean is(Node node, int value) {
        return node.isNumber() && node.getDouble() == value;
    }

    private boolean keep(Node node, Node operand) {
        return values.is(operand, Values.NUMERIC) && Trees.replace(node, operand);
    }

    /** Adding zero turns -0 into 0, which an index does not tell apart. */
    private static boolean isIndex(Node node) {
        return node.getParent().isGetElem() && node.getPrevious() != null;
    }

    private static boolean isInt(Node node) {
        return switch (node.getToken()) {
            case BITOR, BITAND, BITXOR, BITNOT, LSH, RSH -> true;
            case URSH -> Trees.numberOf(node.getLastChild()) >= 1 && Trees.numberOf(node.getLastChild()) < Integer.SIZE;
            default -> Syntax.calls(node, "Math.imul");
        };
    }

    private static boolean fold(Node node, double a, double b) {
        double result = switch (node.getToken()) {
            case ADD -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case DIV -> a / b;
            case EQ, SHEQ -> a == b ? 1 : 0;
            case NE, SHNE -> a != b ? 1 : 0;
            case LT -> a < b ? 1 : 0;
            case LE -> a <= b ? 1 : 0;
            case GT -> a > b ? 1 : 0;
            case GE -> a >= b ? 1 : 0;
            default -> Double.NaN;
        };
        boolean compares = !Set.of(Token.ADD, Token.SUB, Token.MUL, Token.DIV).contains(node.getToken());
        return Double.isFinite(result)
                && (compares
                        || Syntax.print(Trees.number(result)).length()
                                <= Syntax.print(node).length())
                && Trees.replace(node, compares ? IR.not(IR.number(1 - result)) : Trees.number(result));
    }

    /** Adding the negative is subtracting. */
    private boolean subtract(Node sum, Token operator) {
        Node right = sum.getLastChild();
        if (right.isNeg() && values.is(right.getFirstChild(), Values.NUMERIC)) {
            sum.setToken(operator);
            return Trees.replace(right, right.getFirstChild());
        }
        return false;
    }

    private boolean join(Node node, Node left, Node right) {
        if (isEmpty(right) && isText(left)) {
            return Trees.replace(node, left);
        } else if (isEmpty(left) && isText(right)) {
            return Trees.replace(node, right);
        } else if (right.isAdd() && isText(right.getFirstChild())) {
            return Trees.replace(
                    node,
                    () -> Trees.make(
                            Token.ADD, Trees.make(Token.ADD, left, right.getFirstChild()), right.getLastChild()));
        } else if (left.isAdd() && isEmpty(left.getFirstChild()) && isText(right)) {
            return Trees.replace(left, left.getLastChild());
        }
        Node last = left.isAdd() ? left.getLastChild() : left;
        if (last.isStringLit() && right.isStringLit()) {
            last.setString(last.getString() + right.getString());
            return Trees.replace(node, left);
        }
        return false;
    }

    private boolean isText(Node node) {
        return values.is(node, Values.STRING);
    }

    private static boolean isEmpty(Node node) {
        return node.isStringLit() && node.getString().isEmpty();
    }
}
