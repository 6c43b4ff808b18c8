package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Tells whether code reads or writes anything that can change, local variables aside, and so whether it can move. */
final class Effects {
    static final int NONE = 0;
    static final int READS = 1;
    static final int WRITES = 2;

    private static final Set<String> PURE =
            Set.of(ExactArithmetic.ADD, ExactArithmetic.MULTIPLY, "isNaN", "$rt_nulls", "$rt_zeros");

    /** The fields that anything but their own constructor assigns. */
    private final Set<String> mutable = new HashSet<>();

    private final Set<String> statics = new HashSet<>();
    private final Map<String, Integer> ofFunction = new HashMap<>();

    Effects(Script script) {
        Map<String, Node> functions = script.functions();
        for (Node statement : Syntax.children(script.root())) {
            if (statement.isLet()) {
                statics.add(statement.getFirstChild().getString());
            }
        }
        functions.forEach((name, function) -> {
            ofFunction.put(name, NONE);
            for (Node field : Script.find(function, node -> node.isGetProp() && NodeUtil.isLValue(node))) {
                Node self = function.getSecondChild().getFirstChild();
                if (!(isInitialiser(name)
                        && self != null
                        && field.getFirstChild().isEquivalentTo(self))) {
                    mutable.add(field.getString());
                }
            }
        });
        for (Map<String, Integer> before = Map.of(); !before.equals(ofFunction); ) {
            before = Map.copyOf(ofFunction);
            functions.forEach((name, function) -> ofFunction.put(name, within(function, false)));
        }
    }

    static boolean isInitialiser(String function) {
        return function.contains("__init_") || function.contains("__clinit_");
    }

    static boolean clash(int one, int other) {
        return one + other > WRITES;
    }

    int within(Node tree, boolean initialising) {
        return Script.find(tree, _ -> true).stream()
                .mapToInt(node -> of(node, initialising))
                .max()
                .orElse(NONE);
    }

    /** Of one node without its children. While an object is being initialised, all its fields can change. */
    int of(Node node, boolean initialising) {
        if (node.isCall()) {
            Node callee = node.getFirstChild();
            String name = callee.isName() ? callee.getString() : "";
            boolean pure = PURE.contains(name)
                    || (callee.isGetProp() && callee.getFirstChild().matchesName("Math"));
            return pure ? NONE : Math.max(initialising ? READS : NONE, ofFunction.getOrDefault(name, WRITES));
        }
        if (node.isNew()) {
            return node.getFirstChild().isName()
                            && node.getFirstChild().getString().endsWith("Array")
                    ? NONE
                    : WRITES;
        }
        if (node.isThrow() || node.isInc() || node.isDec() || NodeUtil.isAssignmentOp(node)) {
            return !node.isThrow() && node.getFirstChild().isName() && !isShared(node.getFirstChild()) ? NONE : WRITES;
        }
        if (!isShared(node) || NodeUtil.isLValue(node) || (node.isGetProp() && Script.isCallee(node))) {
            return NONE;
        }
        boolean fixed = node.isGetProp()
                && (node.getString().equals("length")
                        || (node.getString().startsWith("$") && !initialising && !mutable.contains(node.getString())));
        return fixed ? NONE : READS;
    }

    private boolean isShared(Node node) {
        return node.isGetProp() || node.isGetElem() || (node.isName() && statics.contains(node.getString()));
    }
}
