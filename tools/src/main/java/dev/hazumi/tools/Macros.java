package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Replaces calls with the one expression that their function consists of. */
final class Macros {
    private Macros() {}

    /** Expands the constants of compact-runtime.js, and adds its functions to the script. */
    static void expandRuntime(Script script, Node runtime) {
        Map<String, Node> macros = new HashMap<>();
        new Script(runtime).functions().forEach((name, function) -> {
            if (function.isArrowFunction()) {
                macros.put(name, function);
            } else {
                script.root().addChildToFront(function.detach());
            }
        });
        for (Node call : Script.find(
                script.root(), node -> node.isCall() && node.getFirstChild().isName())) {
            Node macro = macros.get(call.getFirstChild().getString().replaceFirst("\\d+$", ""));
            if (macro != null && macro.getSecondChild().getChildCount() == call.getChildCount() - 1) {
                expand(call, macro, macro.getLastChild());
            }
        }
    }

    /** Expands the functions that are called once or only pass a call on, where the arguments can move. */
    static void expandSmallFunctions(Script script) {
        Effects effects = new Effects(script);
        Map<String, List<Node>> references = script.references();
        script.functions().forEach((name, function) -> {
            Node body = expressionOf(function);
            if (body == null
                    || !function.isArrowFunction()
                    || Effects.isInitialiser(name)
                    || !Script.uses(body, name).isEmpty()) {
                return;
            }
            // Earlier expansions may have moved or copied the calls.
            List<Node> calls = references.containsKey(name) ? Script.uses(script.root(), name) : List.of();
            for (Node callee : calls) {
                if (Script.isCallee(callee)
                        && (calls.size() == 2 || name.startsWith("jl_Math_"))
                        && fits(callee.getParent(), function, body, effects)) {
                    expand(callee.getParent(), function, body);
                }
            }
        });
        script.dropUnused();
    }

    private static @Nullable Node expressionOf(Node function) {
        Node body = function.getLastChild();
        List<Node> statements = Syntax.children(body).stream()
                .filter(statement ->
                        !statement.isLet() || statement.getFirstChild().hasChildren())
                .toList();
        Node expression = !body.isBlock()
                ? body
                : statements.size() == 1
                                && (statements.getFirst().isReturn()
                                        || statements.getFirst().isExprResult())
                        ? statements.getFirst().getFirstChild()
                        : null;
        boolean plain = expression != null
                && Script.find(expression, node -> node.isFunction() || (node.isName() && NodeUtil.isLValue(node)))
                        .isEmpty();
        return plain ? expression : null;
    }

    private static boolean fits(Node call, Node function, Node body, Effects effects) {
        List<Node> parameters = Syntax.children(function.getSecondChild());
        if (parameters.size() != call.getChildCount() - 1
                || !parameters.stream().allMatch(Node::isName)) {
            return false;
        }
        int bodyEffect = effects.within(body, false);
        for (int i = 0; i < parameters.size(); i++) {
            Node argument = call.getChildAtIndex(i + 1);
            int effect = effects.within(argument, true);
            int uses = Script.uses(body, parameters.get(i).getString()).size();
            boolean alone = uses == 1
                    && parameters.size() == 1
                    && body.isCall()
                    && body.getLastChild().isName();
            if (!alone
                    && ((uses > 1 && (argument.hasChildren() || argument.isArrayLit() || argument.isObjectLit()))
                            || effect == Effects.WRITES
                            || Effects.clash(effect, bodyEffect))) {
                return false;
            }
        }
        return true;
    }

    private static void expand(Node call, Node function, Node body) {
        Map<String, Node> arguments = new HashMap<>();
        Node argument = call.getSecondChild();
        for (Node parameter : Syntax.children(function.getSecondChild())) {
            arguments.put(parameter.getString(), argument);
            argument = argument.getNext();
        }
        Node copy = IR.exprResult(body.cloneTree());
        for (Node name : Script.find(copy, Node::isName)) {
            Node value = arguments.get(name.getString());
            if (value != null) {
                // Moved rather than copied where it can be, since it may hold calls that are yet to be expanded.
                name.replaceWith(call.equals(value.getParent()) ? value.detach() : value.cloneTree());
            }
        }
        call.replaceWith(copy.removeFirstChild());
    }
}
