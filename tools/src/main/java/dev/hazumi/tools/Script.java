package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The compiled Java as a syntax tree, in which each top-level statement declares at most one name. */
record Script(Node root) {
    /** The top-level functions by name. */
    Map<String, Node> functions() {
        Map<String, Node> functions = new LinkedHashMap<>();
        for (Node statement : Syntax.children(root)) {
            Node value = NodeUtil.isNameDeclaration(statement) ? statement.getFirstFirstChild() : statement;
            if (value != null && value.isFunction()) {
                functions.put(statement.getFirstChild().getString(), value);
            }
        }
        return functions;
    }

    /** Every place where each name is used, other than its declaration at the top level. */
    Map<String, List<Node>> references() {
        Map<String, List<Node>> references = new LinkedHashMap<>();
        for (Node name : find(root, node -> node.isName() && !isTopLevel(node))) {
            references.computeIfAbsent(name.getString(), _ -> new ArrayList<>()).add(name);
        }
        return references;
    }

    /** Removes the functions that nothing names. */
    void dropUnused() {
        for (boolean dropped = true; dropped; ) {
            Map<String, Node> unused = functions();
            unused.keySet().removeAll(references().keySet());
            unused.values().forEach(Script::remove);
            dropped = !unused.isEmpty();
        }
    }

    /** The nodes that match, in the order in which they are evaluated. */
    static List<Node> find(Node within, Predicate<Node> matches) {
        List<Node> found = new ArrayList<>();
        NodeUtil.visitPostOrder(within, node -> {
            if (matches.test(node)) {
                found.add(node);
            }
        });
        return found;
    }

    static List<Node> uses(Node within, String name) {
        return find(within, node -> node.matchesName(name));
    }

    static boolean isCallee(Node node) {
        return node.getParent().isCall() && node.getPrevious() == null;
    }

    /** Whether a statement is {@code target = value;}. */
    static boolean isAssignment(Node statement) {
        return statement.isExprResult() && statement.getFirstChild().isAssign();
    }

    /** Removes a top-level function's declaration. */
    static void remove(Node function) {
        (function.getParent().isName() ? function.getGrandparent() : function).detach();
    }

    private boolean isTopLevel(Node name) {
        return root.equals(name.getGrandparent())
                && name.getPrevious() == null
                && !name.getParent().isExprResult();
    }
}
