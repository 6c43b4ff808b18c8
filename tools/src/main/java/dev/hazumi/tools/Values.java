package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds what kinds of value each variable, field and result can have, over the whole program. */
final class Values {
    /** Zero or one. */
    static final int FLAG = 1;

    static final int FINITE = 2;

    /** Any number but NaN. */
    static final int ORDERED = 4;

    static final int NUMBER = 8;
    static final int BOOLEAN = 16;
    static final int STRING = 32;

    /** Never one of the two kinds of array below. Where it is asked for, null passes too. */
    static final int OBJECT = 64;

    static final int INTS = 128;
    static final int DOUBLES = 256;
    static final int ANY = 1023;

    static final int BOUNDED = FLAG | FINITE;
    static final int NOT_NAN = BOUNDED | ORDERED;
    static final int NUMERIC = NOT_NAN | NUMBER;
    static final int REFERENCE = OBJECT | INTS | DOUBLES;

    private static final int NULL = 1024;

    private final Program program;

    /** By a place's name, and for a result by its function. */
    private final Map<Object, Integer> kinds = new HashMap<>();

    private record Source(Object place, Node value) {}

    Values(Program program) {
        this.program = program;
        List<Source> sources = new ArrayList<>();
        Node unknown = Trees.undefined();
        program.declarations.forEach((name, declared) ->
                sources.add(new Source(name, declared.hasChildren() ? declared.getFirstChild() : unknown)));
        program.mentions.forEach((name, mentions) -> {
            for (Node place : mentions) {
                if (Program.isPlace(place)
                        && (place.isStringKey()
                                || (Trees.isWritten(place) && !place.getParent().isParamList()))) {
                    sources.add(new Source(name, place.isStringKey() ? place.getFirstChild() : place.getParent()));
                }
            }
        });
        for (Node function : program.functions) {
            List<Node> calls = program.callers(function);
            int position = 0;
            for (Node parameter : Syntax.children(function.getSecondChild())) {
                position++;
                for (Node call : calls == null ? List.of(unknown) : calls) {
                    sources.add(new Source(
                            parameter.getString(),
                            position < call.getChildCount() ? call.getChildAtIndex(position) : unknown));
                }
            }
            for (Node exit : Script.find(function, Node::isReturn)) {
                sources.add(new Source(function, exit.hasChildren() ? exit.getFirstChild() : unknown));
            }
            if (Jumps.completes(function.getLastChild())) {
                sources.add(new Source(function, unknown));
            }
        }
        sources.forEach(source -> kinds.put(source.place, 0));
        for (boolean grown = true; grown; ) {
            grown = false;
            for (Source source : sources) {
                int old = kinds.getOrDefault(source.place, 0);
                grown |= kinds.merge(source.place, of(source.value), (one, other) -> one | other) != old;
            }
        }
    }

    /** Whether an expression has only these kinds of value. */
    boolean is(Node node, int wanted) {
        int found = of(node);
        return found != 0 && only(found, (wanted & OBJECT) == 0 ? wanted : wanted | NULL);
    }

    /** Notes that one variable has taken over the values of another. */
    void merge(String kept, String gone) {
        kinds.put(kept, kinds.getOrDefault(kept, ANY) | kinds.getOrDefault(gone, ANY));
    }

    private static boolean only(int found, int wanted) {
        return (found & ~wanted) == 0;
    }

    private int of(Node node) {
        Node first = node.getFirstChild();
        Token token = NodeUtil.isAssignmentOp(node) && !node.isAssign() ? Locals.operatorOf(node) : node.getToken();
        return switch (token) {
            case NUMBER ->
                node.getDouble() == 0 || node.getDouble() == 1 ? FLAG : node.getDouble() < 0x1p53 ? FINITE : ORDERED;
            case STRINGLIT, TYPEOF -> STRING;
            case NULL -> NULL;
            case THIS, ARRAYLIT, OBJECTLIT -> OBJECT;
            case NOT, EQ, NE, SHEQ, SHNE, LT, LE, GT, GE, INSTANCEOF -> BOOLEAN;
            case NAME ->
                node.matchesName("NaN")
                        ? NUMBER
                        : node.matchesName("Infinity") ? ORDERED : kinds.getOrDefault(node.getString(), ANY);
            case GETPROP ->
                node.getString().equals("length") && only(of(first), REFERENCE | STRING | NULL)
                        ? FINITE
                        : kinds.getOrDefault(node.getString(), ANY);
            case GETELEM -> element(of(first));
            case ASSIGN, COMMA -> of(node.getLastChild());
            case AND, OR, COALESCE -> of(first) | of(node.getLastChild());
            case HOOK -> of(first.getNext()) | of(node.getLastChild());
            case BITOR, BITAND, BITXOR -> only(of(first) | of(node.getLastChild()), FLAG | BOOLEAN) ? FLAG : FINITE;
            case BITNOT, LSH, RSH, URSH -> FINITE;
            case POS -> only(of(first), FLAG | BOOLEAN) ? FLAG : NUMBER;
            case NEG -> only(of(first), BOUNDED) ? FINITE : only(of(first), NOT_NAN) ? ORDERED : NUMBER;
            case INC, DEC -> only(of(first), NOT_NAN) ? ORDERED : NUMBER;
            case ADD, SUB -> sum(token, of(first), of(node.getLastChild()));
            case MUL ->
                only(of(first) | of(node.getLastChild()), NOT_NAN) && (isFactor(first) || isFactor(node.getLastChild()))
                        ? ORDERED
                        : NUMBER;
            case DIV, MOD -> NUMBER;
            case NEW -> first.matchesName("Int32Array") ? INTS : first.isName() ? OBJECT : ANY;
            case CALL -> result(node, first);
            default -> ANY;
        };
    }

    /** Java stays within an array's bounds. */
    private static int element(int array) {
        return only(array, INTS | DOUBLES | NULL)
                ? ((array & INTS) == 0 ? 0 : FINITE) | ((array & DOUBLES) == 0 ? 0 : NUMBER)
                : ANY;
    }

    private static boolean isFactor(Node node) {
        return Math.abs(Trees.numberOf(node)) > 0;
    }

    /** Only two infinities make NaN of a sum. */
    private static int sum(Token operator, int one, int other) {
        if (one == 0 || other == 0) {
            return 0;
        }
        if (operator == Token.ADD && !only(one | other, NUMERIC | BOOLEAN)) {
            return one == STRING || other == STRING ? STRING : STRING | NUMBER;
        }
        return only(one | other, NOT_NAN) && (only(one, BOUNDED) || only(other, BOUNDED)) ? ORDERED : NUMBER;
    }

    private int result(Node call, Node callee) {
        List<Node> targets = program.targets(call);
        if (callee.matchesName("$rt_resize" + Program.JAVA)) {
            return of(callee.getNext());
        } else if (callee.matchesName("$rt_zeros" + Program.JAVA)) {
            return DOUBLES;
        } else if (targets != null) {
            return targets.stream()
                    .mapToInt(target -> kinds.getOrDefault(target, 0))
                    .reduce(0, (one, other) -> one | other);
        }
        String name = callee.isGetProp() && callee.getFirstChild().matchesName("Math") ? callee.getString() : "";
        return switch (name) {
            case "imul" -> FINITE;
            case "min", "max", "abs", "floor", "ceil" ->
                Trees.from(callee.getNext()).stream().allMatch(argument -> only(of(argument), NOT_NAN))
                        ? ORDERED
                        : NUMBER;
            case "" ->
                callee.matchesName("isNaN")
                        ? BOOLEAN
                        : callee.isGetProp()
                                        && callee.getString().equals("fill")
                                        && Syntax.calls(callee.getFirstChild(), "Array")
                                ? OBJECT
                                : ANY;
            default -> NUMBER;
        };
    }
}
