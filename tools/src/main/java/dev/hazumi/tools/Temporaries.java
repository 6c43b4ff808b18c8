package dev.hazumi.tools;

import com.google.javascript.jscomp.ControlFlowAnalysis;
import com.google.javascript.jscomp.ControlFlowGraph;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Puts back together the expressions and array literals that TeaVM has taken apart into temporary variables. */
final class Temporaries {
    private final Node function;
    private final Effects effects;
    private final boolean initialising;
    private final ControlFlowGraph<Node> flow;
    private final Set<String> locals = new HashSet<>();

    private Temporaries(String name, Node function, Effects effects) {
        this.function = function;
        this.effects = effects;
        initialising = Effects.isInitialiser(name);
        flow = ControlFlowAnalysis.builder()
                .setCompiler(Syntax.compiler())
                .setCfgRoot(function)
                .computeCfg();
        Script.find(
                        function,
                        node -> node.isName()
                                && (node.getParent().isLet() || node.getParent().isParamList()))
                .forEach(local -> locals.add(local.getString()));
    }

    static void remove(Script script) {
        Effects effects = new Effects(script);
        script.functions().forEach((name, function) -> {
            if (name.startsWith("dh")
                    && Script.find(function, node -> node.isFunction() || node.isTry())
                                    .size()
                            == 1) {
                new Temporaries(name, function, effects).run();
            }
        });
    }

    private void run() {
        for (boolean changed = true; changed; ) {
            changed = false;
            List<Node> assignments = Script.find(function, Script::isAssignment);
            for (int i = assignments.size() - 1; i >= 0; i--) {
                Node statement = assignments.get(i);
                if (Script.isAssignment(statement) && isLocal(statement.getFirstFirstChild())) {
                    changed |= substitute(statement) || gatherArray(statement);
                }
            }
        }
        Script.find(function, Temporaries::isCleared).forEach(Node::detach);
    }

    /** Moves a value to where it is used: any value to a single use, and a cheap one to each. */
    private boolean substitute(Node statement) {
        String name = statement.getFirstFirstChild().getString();
        Node value = statement.getFirstChild().getLastChild();
        int effect = effects.within(value, initialising);
        List<Node> uses = usesReached(statement, name);
        // Where the Java keeps a field in a variable of its own, it does so for speed.
        boolean cheap = isCheap(value) && (name.startsWith("var") || !value.hasChildren());
        if (uses.isEmpty() ? effect == Effects.WRITES : uses.size() > 1 && !cheap) {
            return false;
        }
        Set<String> inputs = new HashSet<>(Set.of(name));
        Script.find(value, Node::isName).forEach(input -> inputs.add(input.getString()));
        if (!uses.stream().allMatch(use -> canMove(statement, use, effect, inputs, cheap))) {
            return false;
        }
        uses.forEach(use -> use.replaceWith(value.cloneTree()));
        clear(statement);
        return true;
    }

    private boolean canMove(Node statement, Node use, int effect, Set<String> inputs, boolean cheap) {
        // In a loop, all of the loop may come between the two.
        Node end = use;
        for (Node node = use; !statement.getParent().equals(node.getParent()); node = node.getParent()) {
            Node parent = node.getParent();
            boolean loop = parent != null && NodeUtil.isLoopStructure(parent);
            if (parent == null || (loop && !cheap) || (effect == Effects.WRITES && isConditional(node))) {
                return false;
            }
            end = loop ? parent : end;
        }
        for (Node next = statement.getNext(); next != null; next = next.getNext()) {
            for (Node node : Script.find(next, _ -> true)) {
                if (node.equals(end)) {
                    return true;
                }
                boolean jumps = node.isReturn() || node.isBreak() || node.isContinue();
                if (Effects.clash(effect, effects.of(node, initialising))
                        || (jumps && effect == Effects.WRITES)
                        || (node.isAssign()
                                && node.getFirstChild().isName()
                                && inputs.contains(node.getFirstChild().getString()))) {
                    return false;
                }
            }
        }
        return false;
    }

    /** Turns a new array and the stores that fill it into a literal. */
    private boolean gatherArray(Node statement) {
        String name = statement.getFirstFirstChild().getString();
        Node creation = statement.getFirstChild().getLastChild();
        boolean typed = creation.isNew() && creation.getFirstChild().isName() && creation.hasTwoChildren();
        if (!(typed || Syntax.calls(creation, "$rt_nulls") || Syntax.calls(creation, "$rt_zeros"))
                || !creation.getLastChild().isNumber()) {
            return false;
        }
        List<Node> stores = new ArrayList<>();
        int length = (int) creation.getLastChild().getDouble();
        for (Node next = statement.getNext(); next != null && stores.size() < length; next = next.getNext()) {
            int mentions = Script.uses(next, name).size();
            if (mentions == 1
                    && Script.isAssignment(next)
                    && next.getFirstFirstChild().isEquivalentTo(IR.getelem(IR.name(name), IR.number(stores.size())))) {
                stores.add(next);
            } else if (!isCleared(next) && (mentions > 0 || !stores.isEmpty() || !next.isExprResult())) {
                return false;
            }
        }
        if (stores.size() < length || length == 0) {
            return false;
        }
        Node literal = IR.arraylit();
        stores.forEach(store ->
                literal.addChildToBack(store.getFirstChild().getLastChild().detach()));
        Node array = typed ? IR.newNode(creation.getFirstChild().cloneNode(), literal) : literal;
        stores.remove(length - 1).getFirstChild().replaceWith(IR.assign(IR.name(name), array));
        stores.forEach(Temporaries::clear);
        clear(statement);
        return true;
    }

    /** The reads of a variable that can see what a statement assigns to it. */
    private List<Node> usesReached(Node statement, String name) {
        List<Node> uses = new ArrayList<>();
        Set<Node> seen = new HashSet<>();
        Deque<Node> open = new ArrayDeque<>(List.of(statement));
        while (!open.isEmpty()) {
            for (var successor : flow.getDirectedSuccNodes(open.remove())) {
                Node next = successor.getValue();
                if (next != null && seen.add(next)) {
                    NodeUtil.visitPreOrder(
                            next,
                            node -> {
                                if (node.matchesName(name) && !NodeUtil.isLValue(node)) {
                                    uses.add(node);
                                }
                            },
                            node -> node.equals(next) || !ControlFlowGraph.isEnteringNewCfgNode(node));
                    if (!(Script.isAssignment(next) && next.getFirstFirstChild().matchesName(name))) {
                        open.add(next);
                    }
                }
            }
        }
        return uses;
    }

    private boolean isLocal(Node node) {
        return node.isName() && locals.contains(node.getString());
    }

    private static boolean isCheap(Node value) {
        if (Conditions.isComparison(value)) {
            return isCheap(value.getSecondChild()) && isCheap(value.getLastChild());
        }
        return value.isQualifiedName() || value.isString() || value.isNumber() || value.isNull();
    }

    private static boolean isConditional(Node node) {
        return node.getPrevious() != null
                && switch (node.getParent().getToken()) {
                    case IF, HOOK, AND, OR, SWITCH -> true;
                    default -> false;
                };
    }

    /** The statement stays until the end, since the flow graph holds it. */
    private static void clear(Node statement) {
        statement.getFirstChild().replaceWith(IR.number(0));
    }

    private static boolean isCleared(Node statement) {
        return statement.isExprResult() && statement.getFirstChild().isNumber();
    }
}
