package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Shrinks the compiled Java in a module that Closure has joined, with what only holds for Java. */
final class Optimiser {
    private final Node root;
    private final Locals locals = new Locals();
    private final Set<Node> adopted = new LinkedHashSet<>();

    private Optimiser(Node root) {
        this.root = root;
    }

    /** @param rivals by function and by variable, the variables that it cannot share a name with */
    record Result(Map<Node, Map<String, Set<String>>> rivals, List<Freedom> freedoms) {}

    /** Takes a module whose functions {@link Ordering#gather} has gathered. */
    static Result apply(Node root) {
        Optimiser optimiser = new Optimiser(root);
        Syntax.children(root).stream()
                .filter(NodeUtil::isNameDeclaration)
                .flatMap(declaration -> Syntax.children(declaration).stream())
                .filter(Program::isGlobal)
                .forEach(optimiser::adopt);
        return optimiser.run();
    }

    private void adopt(Node declared) {
        Node value = declared.getFirstChild();
        if (value != null && value.isCall()) {
            // For the time being, an initial value is the result of a function, and so is simplified like the rest.
            Trees.replace(value, () -> IR.call(IR.arrowFunction(IR.name(""), IR.paramList(), value)));
        }
        for (Node function : Script.find(declared, Node::isFunction)) {
            boolean outermost = NodeUtil.getEnclosingFunction(function.getParent()) == null;
            if (outermost
                    && (function.isArrowFunction() || function.getParent().isMemberFunctionDef())
                    && Locals.isPlain(function)) {
                locals.adopt(function);
                adopted.add(function);
            }
        }
    }

    private Program index() {
        Program program = new Program(root, adopted);
        return Pruning.dropUnmentioned(program) ? index() : program;
    }

    private Result run() {
        do {
            simplify();
        } while (prune() || new Inlining(index(), locals).apply());
        Program program = index();
        Values values = new Values(program);
        Footprints footprints = new Footprints(program);
        Finish finish = new Finish(values, new Tests(values, new Demand(program)), program);
        List<Node> optional = Pruning.dropEmptyMethods(program, footprints);
        Map<Node, Map<String, Set<String>>> rivals = new LinkedHashMap<>();
        program.functions.forEach(function -> rivals.put(function, finish.apply(function)));
        List<Freedom> freedoms = new ArrayList<>();
        rivals.forEach((function, own) -> freedoms.addAll(Freedom.within(function, own, values, footprints)));
        for (Node call : optional) {
            call.setToken(Token.OPTCHAIN_CALL);
            call.setIsOptionalChainStart(true);
        }
        for (Node function : program.functions) {
            if (isBareValue(function)) {
                function.getParent().replaceWith(function.getLastChild().detach());
                rivals.remove(function);
            }
        }
        return new Result(rivals, freedoms);
    }

    /** An initial value that has no more need of the function around it. */
    private static boolean isBareValue(Node function) {
        return Script.isCallee(function)
                && function.getParent().hasOneChild()
                && !function.getLastChild().isBlock()
                && Script.find(function, Locals::isLocal).isEmpty();
    }

    private void simplify() {
        adopted.forEach(function -> Flow.split(function, locals));
        Program program = index();
        adopted.retainAll(program.functions);
        Values values = new Values(program);
        Demand demand = new Demand(program);
        Footprints footprints = new Footprints(program);
        Tests tests = new Tests(values, demand);
        Predicate<Node> rules = ((Predicate<Node>) new Statements(tests, demand, footprints)::simplify)
                .or(new Expressions(demand, footprints)::simplify)
                .or(tests::simplify)
                .or(new Arithmetic(values, footprints)::simplify);
        for (Node function : program.functions) {
            Trees.rewrite(function.getLastChild(), rules);
        }
        // From here on the variables have new names, of which the analyses above know nothing and so assume anything.
        for (Node function : program.functions) {
            Flow.split(function, locals);
            while (Propagation.apply(function, footprints) && Trees.rewrite(function.getLastChild(), rules)) {
                Flow.split(function, locals);
            }
        }
    }

    private boolean prune() {
        Program program = index();
        return new Pruning(program, new Demand(program), new Footprints(program)).apply();
    }
}
