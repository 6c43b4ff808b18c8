package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Removes the declarations, parameters and fields that the whole program turns out not to need. */
record Pruning(Program program, Demand demand, Footprints footprints) {
    boolean apply() {
        boolean changed = false;
        for (Node function : program.functions) {
            List<Node> calls = program.callers(function);
            boolean alone = function.getParent().isName() || NodeUtil.isEs6Constructor(function);
            for (Node parameter : Syntax.children(function.getSecondChild())) {
                changed |= alone && calls != null && !calls.isEmpty() && dropParameter(parameter, calls);
            }
        }
        for (List<Node> mentions : program.mentions.values()) {
            changed |= Program.isField(mentions.getFirst()) && writeOutConstant(mentions);
        }
        for (Node declared : program.declarations.values()) {
            changed |= declared.hasChildren()
                    && declared.getFirstChild().isClass()
                    && dropTests(program.mentionsOf(declared));
        }
        return changed;
    }

    static boolean dropUnmentioned(Program program) {
        List<Node> unused = program.declarations.values().stream()
                .filter(declared -> declared.getParent().isConst()
                        && (declared.getFirstChild().isFunction()
                                || declared.getFirstChild().isClass()))
                .filter(declared -> program.mentionsOf(declared).stream().allMatch(use -> use.isDescendantOf(declared)))
                .toList();
        unused.forEach(Node::detach);
        return !unused.isEmpty();
    }

    /** Returns the calls that have to ask whether there is a method, which is shorter than each empty one. */
    static List<Node> dropEmptyMethods(Program program, Footprints footprints) {
        Set<Node> optional = new LinkedHashSet<>();
        for (Node function : List.copyOf(program.functions)) {
            List<Node> calls = program.callers(function);
            Node member = function.getParent();
            if (member.isMemberFunctionDef()
                    && !NodeUtil.isEs6Constructor(function)
                    && !function.getLastChild().hasChildren()
                    // It must not hide one that does something.
                    && member.getGrandparent().getSecondChild().isEmpty()
                    && calls != null
                    && !calls.isEmpty()
                    && calls.stream()
                            .allMatch(call ->
                                    Trees.from(call.getSecondChild()).stream().allMatch(footprints::isPure))) {
                optional.addAll(calls);
                program.functions.remove(function);
                member.detach();
            }
        }
        return List.copyOf(optional);
    }

    /** One that is not used, or that is always given the same constant. */
    private boolean dropParameter(Node parameter, List<Node> calls) {
        int position = parameter.getParent().getIndexOfChild(parameter) + 1;
        if (calls.stream().anyMatch(call -> call.getChildCount() <= position)) {
            return false;
        }
        List<Node> arguments =
                calls.stream().map(call -> call.getChildAtIndex(position)).toList();
        boolean constant = isConstant(arguments);
        if (!constant
                && !(demand.ofPlace(parameter) == Demand.NONE
                        && arguments.stream().allMatch(footprints::isPure))) {
            return false;
        }
        Node value = constant ? arguments.getFirst().cloneTree() : IR.number(0);
        parameter.getParent().getNext().addChildToFront(IR.exprResult(Trees.make(Token.ASSIGN, parameter, value)));
        arguments.forEach(Node::detach);
        return true;
    }

    private static boolean isConstant(List<Node> values) {
        return !values.isEmpty()
                && Trees.isLiteral(values.getFirst())
                && values.stream().allMatch(values.getFirst()::isEquivalentTo);
    }

    /** A field that is only ever given one value. */
    private boolean writeOutConstant(List<Node> mentions) {
        List<Node> values = mentions.stream()
                .filter(field -> field.isStringKey() || (field.hasParent() && Trees.isWritten(field)))
                .map(field -> field.isStringKey() ? field.getFirstChild() : assigned(field.getParent()))
                .toList();
        List<Node> reads = mentions.stream()
                .filter(field ->
                        field.isGetProp() && field.hasParent() && Trees.isRead(field) && footprints.isPure(field))
                .toList();
        if (!isConstant(values) || reads.isEmpty()) {
            return false;
        }
        reads.forEach(read -> read.replaceWith(values.getFirst().cloneTree()));
        return true;
    }

    private static Node assigned(Node node) {
        return node.isAssign() ? assigned(node.getLastChild()) : node;
    }

    /** Nothing is an instance of a class that is only tested for. */
    private boolean dropTests(List<Node> mentions) {
        boolean never = mentions.stream()
                .allMatch(use -> use.getParent().isInstanceOf()
                        && use.getPrevious() != null
                        && footprints.isPure(use.getPrevious()));
        if (never) {
            mentions.forEach(use -> use.getParent().replaceWith(IR.not(IR.number(1))));
        }
        return never && !mentions.isEmpty();
    }
}
