package dev.hazumi.tools;

import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Shortens conditions, and all else of which only the truth matters. */
record Tests(Values values, Demand demand) {
    private static final Map<Token, Token> OPPOSITES = Map.of(
            Token.EQ,
            Token.NE,
            Token.NE,
            Token.EQ,
            Token.SHEQ,
            Token.SHNE,
            Token.SHNE,
            Token.SHEQ,
            Token.LT,
            Token.GE,
            Token.GE,
            Token.LT,
            Token.GT,
            Token.LE,
            Token.LE,
            Token.GT);

    boolean simplify(Node node) {
        return switch (node.getToken()) {
            case NOT -> not(node, node.getFirstChild());
            case AND, OR -> logical(node, node.getFirstChild(), node.getLastChild());
            case HOOK -> choice(node, node.getFirstChild(), node.getSecondChild(), node.getLastChild());
            case EQ, NE, SHEQ, SHNE ->
                equality(node, node.getFirstChild(), node.getLastChild())
                        || equality(node, node.getLastChild(), node.getFirstChild());
            case POS ->
                isTested(node)
                        && values.is(node.getFirstChild(), Values.BOOLEAN)
                        && Trees.replace(node, node.getFirstChild());
            case CALL ->
                isTested(node)
                        && isThreeWay(node)
                        && Trees.replace(
                                node, () -> Trees.make(Token.SHNE, node.getSecondChild(), node.getLastChild()));
            default -> false;
        };
    }

    static boolean isComparison(Node node) {
        return OPPOSITES.containsKey(node.getToken());
    }

    /** TeaVM's comparison that gives -1, 0 or 1, unless it has lost an argument that was always the same. */
    private static boolean isThreeWay(Node call) {
        return call.hasXChildren(3)
                && (Syntax.calls(call, "$rt_compare" + Program.JAVA)
                        || Syntax.calls(call, "$rt_compare_less" + Program.JAVA));
    }

    private boolean isTested(Node node) {
        return demand.of(node) < Demand.VALUE;
    }

    /** An expression that is true when this one is not, made of it. */
    Node negate(Node test) {
        if (test.isNot()) {
            return test.removeFirstChild();
        } else if (isReversible(test)) {
            test.setToken(Objects.requireNonNull(OPPOSITES.get(test.getToken())));
        } else if (test.isComma() || ((test.isAnd() || test.isOr()) && costOfNegating(test) < costOfWrapping(test))) {
            for (Node part : test.isComma() ? List.of(test.getLastChild()) : Syntax.children(test)) {
                Trees.replace(part, () -> negate(part));
            }
            test.setToken(test.isComma() ? Token.COMMA : test.isAnd() ? Token.OR : Token.AND);
        } else {
            return Trees.make(Token.NOT, test);
        }
        return Trees.take(test);
    }

    /** How many characters longer {@link #negate} makes it. */
    int costOfNegating(Node test) {
        if (test.isNot()) {
            return -costOfWrapping(test.getFirstChild());
        } else if (test.isComma()) {
            return costOfNegating(test.getLastChild());
        } else if (test.isAnd() || test.isOr()) {
            return Math.min(
                    costOfWrapping(test), costOfNegating(test.getFirstChild()) + costOfNegating(test.getLastChild()));
        }
        return isReversible(test) ? 0 : costOfWrapping(test);
    }

    private static int costOfWrapping(Node test) {
        return test.hasMoreThanOneChild() && !test.isCall() && !test.isGetElem() ? "!()".length() : 1;
    }

    /** With a NaN, neither {@code a < b} nor {@code a >= b} holds. */
    private boolean isReversible(Node test) {
        return isComparison(test)
                && (!Arithmetic.isOrdering(test)
                        || (values.is(test.getFirstChild(), Values.NOT_NAN)
                                && values.is(test.getLastChild(), Values.NOT_NAN)));
    }

    private boolean not(Node node, Node operand) {
        boolean keepsValue = isTested(node)
                || isReversible(operand)
                || (operand.isNot() && values.is(operand.getFirstChild(), Values.BOOLEAN));
        return keepsValue
                && costOfNegating(operand) < costOfWrapping(operand)
                && Trees.replace(node, () -> negate(operand));
    }

    private boolean logical(Node node, Node left, Node right) {
        if (Trees.isLiteral(left)) {
            return Trees.replace(node, Trees.isTruthy(left) == node.isAnd() ? right : left);
        } else if (Trees.isLiteral(right) && isTested(node)) {
            return Trees.replace(
                    node, () -> Trees.isTruthy(right) == node.isAnd() ? left : Trees.make(Token.COMMA, left, right));
        } else if (right.getToken() == node.getToken()) {
            Token operator = node.getToken();
            return Trees.replace(
                    node,
                    () -> Trees.make(
                            operator, Trees.make(operator, left, right.getFirstChild()), right.getLastChild()));
        } else if (demand.of(node) == Demand.NONE && costOfNegating(left) < 0) {
            node.setToken(node.isAnd() ? Token.OR : Token.AND);
            return Trees.replace(left, () -> negate(left));
        }
        return false;
    }

    private boolean choice(Node node, Node test, Node yes, Node no) {
        if (Trees.isLiteral(test)) {
            return Trees.replace(node, Trees.isTruthy(test) ? yes : no);
        } else if (isTested(node) && Trees.isLiteral(yes)) {
            return Trees.replace(
                    node,
                    () -> Trees.isTruthy(yes)
                            ? Trees.make(Token.OR, test, no)
                            : Trees.make(Token.AND, negate(test), no));
        } else if (isTested(node) && Trees.isLiteral(no)) {
            return Trees.replace(
                    node,
                    () -> Trees.isTruthy(no)
                            ? Trees.make(Token.OR, negate(test), yes)
                            : Trees.make(Token.AND, test, yes));
        } else if (test.isQualifiedName() && test.isEquivalentTo(yes)) {
            return Trees.replace(node, () -> Trees.make(Token.OR, test, no));
        } else if (costOfNegating(test) < 0) {
            Trees.swap(yes, no);
            return Trees.replace(test, () -> negate(test));
        }
        return false;
    }

    private boolean equality(Node node, Node one, Node other) {
        boolean equal = node.getToken() == Token.EQ || node.getToken() == Token.SHEQ;
        boolean onlyFalsy = (one.isNull() && values.is(other, Values.REFERENCE))
                || (Trees.numberOf(one) == 0 && values.is(other, Values.NOT_NAN));
        if (onlyFalsy && (equal || isTested(node))) {
            return Trees.replace(node, () -> equal ? Trees.make(Token.NOT, other) : other);
        }
        Token loose = equal ? Token.EQ : Token.NE;
        if (node.getToken() != loose
                && IntStream.of(Values.NUMERIC, Values.STRING, Values.REFERENCE)
                        .anyMatch(kind -> values.is(one, kind) && values.is(other, kind))) {
            node.setToken(loose);
            return true;
        }
        return false;
    }
}
