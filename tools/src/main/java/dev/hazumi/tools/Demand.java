package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds how much of each value the program looks at. Java's booleans, which TeaVM makes numbers, are only tested. */
final class Demand {
    static final int NONE = 0;
    static final int TRUTH = 1;
    static final int VALUE = 2;

    private final Program program;

    /** By a place's name, and for a result by its function. */
    private final Map<Object, Integer> levels = new HashMap<>();

    Demand(Program program) {
        this.program = program;
        Map<Object, List<Node>> reads = new LinkedHashMap<>();
        program.mentions.forEach((name, mentions) -> {
            if (Program.isPlace(mentions.getFirst())) {
                reads.put(
                        name,
                        mentions.stream()
                                .filter(place ->
                                        place.isStringKey() ? !place.getParent().isObjectLit() : Trees.isRead(place))
                                .toList());
            }
        });
        for (Node function : program.functions) {
            List<Node> calls = program.callers(function);
            if (calls != null) {
                reads.put(function, calls);
            }
        }
        reads.keySet().forEach(place -> levels.put(place, NONE));
        for (boolean grown = true; grown; ) {
            grown = false;
            for (var place : reads.entrySet()) {
                for (Node read : place.getValue()) {
                    if (level(place.getKey()) < VALUE && of(read) > level(place.getKey())) {
                        levels.put(place.getKey(), of(read));
                        grown = true;
                    }
                }
            }
        }
    }

    int ofPlace(Node place) {
        return Program.isPlace(place) ? level(place.getString()) : VALUE;
    }

    private int level(Object place) {
        return levels.getOrDefault(place, VALUE);
    }

    /** Of an expression, where it stands. */
    int of(Node node) {
        Node parent = node.getParent();
        boolean first = node.getPrevious() == null;
        return switch (parent.getToken()) {
            case EXPR_RESULT, VOID -> NONE;
            case IF, NOT -> TRUTH;
            case FOR -> node.equals(parent.getSecondChild()) ? TRUTH : NONE;
            case COMMA -> first ? NONE : of(parent);
            case HOOK -> first ? TRUTH : of(parent);
            case AND, OR -> Math.max(first ? TRUTH : NONE, of(parent));
            case ASSIGN -> Math.max(ofPlace(parent.getFirstChild()), of(parent));
            case STRING_KEY -> ofPlace(parent);
            case RETURN -> level(NodeUtil.getEnclosingFunction(parent));
            case CALL, NEW -> first ? VALUE : ofArgument(parent, parent.getIndexOfChild(node) - 1);
            default -> Trees.isChange(parent) && first && ofPlace(node) == NONE && of(parent) == NONE ? NONE : VALUE;
        };
    }

    private int ofArgument(Node call, int position) {
        List<Node> targets = program.targets(call);
        if (targets == null) {
            return VALUE;
        }
        return targets.stream()
                .map(Node::getSecondChild)
                .filter(parameters -> position < parameters.getChildCount())
                .mapToInt(parameters -> ofPlace(parameters.getChildAtIndex(position)))
                .max()
                .orElse(NONE);
    }
}
