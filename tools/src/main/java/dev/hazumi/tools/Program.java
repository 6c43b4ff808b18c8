package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An index of a whole module: where each variable and field of the compiled Java is mentioned, and what calls what. It
 * holds for the tree as it was when it was made. The rest of the module is hand-written, and may do anything.
 */
final class Program {
    /** Closure ends the name of each global of engine.js with this. */
    static final String JAVA = "$$module$engine";

    /** Those in the form that {@link Locals} gives, the only ones that the optimiser looks into. */
    final Set<Node> functions = new LinkedHashSet<>();

    final Map<String, Node> declarations = new LinkedHashMap<>();

    /** By name, without the declarations of globals. */
    final Map<String, List<Node>> mentions = new LinkedHashMap<>();

    private final Map<String, List<Node>> methods = new HashMap<>();
    private final Map<Node, List<Node>> targets = new HashMap<>();
    private final Map<Node, List<Node>> callers = new HashMap<>();

    Program(Node root, Set<Node> adopted) {
        List<Node> calls = new ArrayList<>();
        NodeUtil.visitPostOrder(root, node -> {
            if (node.isFunction() && adopted.contains(node)) {
                functions.add(node);
            } else if (node.isCall() || node.isNew()) {
                calls.add(node);
            } else if (isGlobal(node) && NodeUtil.isNameDeclaration(node.getParent())) {
                declarations.put(node.getString(), node);
            } else if (node.isMemberFunctionDef() && isMember(node)) {
                add(methods, node.getString(), node.getFirstChild());
            } else if (isPlace(node) || isMember(node)) {
                add(mentions, node.getString(), node);
            }
        });
        for (Node call : calls) {
            List<Node> called = resolve(call);
            if (called != null
                    && functions.containsAll(called)
                    && Syntax.children(call).stream().noneMatch(Node::isSpread)) {
                targets.put(call, called);
                called.forEach(function -> add(callers, function, call));
            }
        }
        functions.forEach(function -> callers.putIfAbsent(function, List.of()));
        callers.keySet().removeIf(this::escapes);
    }

    private static <K> void add(Map<K, List<Node>> lists, K key, Node node) {
        lists.computeIfAbsent(key, _ -> new ArrayList<>()).add(node);
    }

    static boolean isGlobal(Node node) {
        return node.isName() && node.getString().endsWith(JAVA);
    }

    static boolean isField(Node node) {
        return isMember(node) && FieldSlots.isField(node.getString());
    }

    private static boolean isMember(Node node) {
        return Symbols.isProperty(node) && node.getString().startsWith("$");
    }

    /** Whether the node names a variable or field of the compiled Java. Its name then tells it from all others. */
    static boolean isPlace(Node node) {
        return Locals.isLocal(node) || isGlobal(node) || isField(node);
    }

    List<Node> mentionsOf(Node place) {
        return mentions.getOrDefault(place.getString(), List.of());
    }

    /** What a global is declared to be, if it is never assigned, or else the node itself. */
    Node valueOf(Node name) {
        Node declared = isGlobal(name) ? declarations.get(name.getString()) : null;
        return declared != null
                        && declared.hasChildren()
                        && declared.getParent().isConst()
                ? declared.getFirstChild()
                : name;
    }

    /** The functions that a call or a {@code new} may run, or null if that is not known. */
    @Nullable
    List<Node> targets(Node call) {
        return targets.get(call);
    }

    /** The calls that may run a function, or null if that is not known. */
    @Nullable
    List<Node> callers(Node function) {
        return callers.get(function);
    }

    private @Nullable List<Node> resolve(Node call) {
        Node callee = valueOf(call.getFirstChild());
        if (call.isNew()) {
            return constructor(callee);
        }
        if (callee.isGetProp()
                && !callee.getFirstChild().isSuper()
                && mentionsOf(callee).stream().allMatch(Node::isGetProp)
                && mentionsOf(callee).stream().noneMatch(Trees::isWritten)) {
            return methods.get(callee.getString());
        }
        return callee.isFunction() ? List.of(callee) : null;
    }

    private @Nullable List<Node> constructor(Node type) {
        if (!type.isClass()) {
            return type.isEmpty() ? List.of() : null;
        }
        Node own = NodeUtil.getEs6ClassConstructorMemberFunctionDef(type);
        return own != null ? List.of(own.getFirstChild()) : constructor(valueOf(type.getSecondChild()));
    }

    /** Whether a function is named anywhere but in the calls that are known. */
    private boolean escapes(Node function) {
        Node name = function.getParent();
        if (name.isMemberFunctionDef() && name.getString().equals("constructor")) {
            name = name.getAncestor(3);
        }
        return !(isGlobal(name) || isMember(name))
                || !mentionsOf(name).stream()
                        .allMatch(use -> use.getPrevious() == null
                                ? targets.containsKey(use.getParent())
                                : use.getParent().isInstanceOf());
    }
}
