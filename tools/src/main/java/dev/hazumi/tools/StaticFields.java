package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Initialises classes once, as the module loads, instead of checking at each use. A static field that nothing reads is
 * dropped with its value, so a static initialiser must do nothing but give its own fields their values.
 */
final class StaticFields {
    private static final String GUARD = "_$callClinit";
    private static final String INITIALISER = "__clinit_";

    private final Script script;
    private final List<String> order = new ArrayList<>();

    /** Notes in which order the classes need each other, and removes the checks. */
    StaticFields(Script script) {
        this.script = script;
        Map<String, Node> functions = script.functions();
        Set<String> seen = new HashSet<>();
        functions.keySet().stream()
                .filter(name -> name.startsWith("dh") && name.endsWith(INITIALISER))
                .forEach(name -> visit(name, functions, seen));
        Script.find(script.root(), node -> node.isName() && node.getString().endsWith(GUARD) && Script.isCallee(node))
                .forEach(guard -> guard.getParent().replaceWith(IR.number(0)));
        functions.forEach((name, function) -> {
            if (name.endsWith(GUARD)) {
                Script.remove(function);
            }
        });
        order.forEach(name -> script.root().addChildToBack(IR.exprResult(IR.call(IR.name(name)))));
    }

    private void visit(String name, Map<String, Node> functions, Set<String> seen) {
        Node function = functions.get(name);
        if (function != null && seen.add(name)) {
            Script.find(function, Node::isName).forEach(used -> visit(used.getString(), functions, seen));
            if (name.startsWith("dh") && name.endsWith(INITIALISER)) {
                order.add(name);
            }
        }
    }

    /** Where a value is kept in a variable as well as in its field, has the later reads take the field. */
    void preferFields() {
        script.functions().forEach((name, function) -> {
            for (Node statement : order.contains(name) ? Syntax.children(function.getLastChild()) : List.<Node>of()) {
                Node value = Script.isAssignment(statement)
                        ? statement.getFirstChild().getLastChild()
                        : statement;
                if (value.isName() && value.getString().startsWith("var") && isField(statement.getFirstFirstChild())) {
                    rename(
                            statement.getNext(),
                            value.getString(),
                            statement.getFirstFirstChild().getString());
                }
            }
        });
    }

    private static void rename(Node first, String variable, String field) {
        for (Node next = first; next != null; next = next.getNext()) {
            List<Node> uses = Script.uses(next, variable);
            uses.stream().filter(use -> !NodeUtil.isLValue(use)).forEach(use -> use.setString(field));
            if (uses.stream().anyMatch(NodeUtil::isLValue)) {
                return;
            }
        }
    }

    /** Drops the fields that nothing reads, and writes out those that only one other initial value does. */
    void dropUnread() {
        for (boolean changed = true; changed; ) {
            changed = false;
            script.dropUnused();
            Map<String, List<Node>> references = script.references();
            Map<String, Node> functions = script.functions();
            functions.keySet().retainAll(order);
            for (Node function : functions.values()) {
                for (Node statement : Syntax.children(function.getLastChild())) {
                    if (Script.isAssignment(statement) && isField(statement.getFirstFirstChild())) {
                        List<Node> uses = references.getOrDefault(
                                statement.getFirstFirstChild().getString(), List.of());
                        changed |= drop(statement, uses, new HashSet<>(functions.values()));
                    }
                }
            }
        }
    }

    private static boolean drop(Node statement, List<Node> uses, Set<Node> initialisers) {
        Node value = statement.getFirstChild().getLastChild();
        List<Node> reads = uses.stream()
                .filter(use -> !use.equals(statement.getFirstFirstChild()))
                .toList();
        if (reads.size() == 1
                && initialisers.contains(NodeUtil.getEnclosingFunction(reads.getFirst()))
                && Script.find(value, node -> node.isName() && node.getString().startsWith("var"))
                        .isEmpty()) {
            reads.getFirst().replaceWith(value.detach());
        } else if (!reads.isEmpty()) {
            return false;
        }
        statement.detach();
        return true;
    }

    /** Makes constants of the fields of each class whose initialiser only assigns them. */
    void declare() {
        Map<String, Node> functions = script.functions();
        Map<String, List<Node>> references = script.references();
        for (String name : order) {
            Node call = references.getOrDefault(name, List.of()).getFirst().getGrandparent();
            List<Node> statements =
                    Script.find(functions.getOrDefault(name, call).getLastChild(), NodeUtil::isStatement).stream()
                            .filter(statement -> !statement.isLet())
                            .toList();
            if (statements.stream().allMatch(next -> Script.isAssignment(next) && isField(next.getFirstFirstChild()))) {
                for (Node statement : statements) {
                    Node field = statement.getFirstFirstChild();
                    Script.find(
                                    script.root(),
                                    node -> node.isLet() && node.getFirstChild().matchesName(field.getString()))
                            .forEach(Node::detach);
                    IR.let(field.cloneNode(), field.getNext().detach()).insertBefore(call);
                }
                call.detach();
            }
        }
        script.dropUnused();
    }

    private static boolean isField(Node target) {
        return target.isName() && target.getString().startsWith("dh");
    }
}
