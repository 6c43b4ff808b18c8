package dev.hazumi.tools;

import static java.util.stream.Collectors.joining;

import com.google.javascript.rhino.Node;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Rewrites TeaVM's table of class metadata as JavaScript classes. Closure can then drop the classes and methods that
 * nothing uses, and each method gets type feedback of its own in the browser, which a shared wrapper does not.
 */
final class ClassTable {
    private static final String WRAPPER = "$rt_wrapFunction";

    private record Entry(Node parent, List<Node> interfaces, List<Node> methods) {}

    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<String, String> constructors = new LinkedHashMap<>();
    private final Set<String> testedInterfaces = new HashSet<>();

    /** Reads the array that is passed to $rt_metadata. */
    void read(Node table) {
        for (Iterator<Node> cells = Syntax.children(table).iterator(); cells.hasNext(); ) {
            String name = cells.next().getString();
            if (cells.next().isStringLit()) {
                cells.next(); // The package of a class that has its Java name.
            }
            Node parent = cells.next();
            List<Node> interfaces = Syntax.children(cells.next());
            cells.next(); // Modifiers.
            cells.next(); // Enclosing class.
            cells.next(); // Static initialiser, which each use calls by itself.
            entries.put(name, new Entry(parent, interfaces, Syntax.children(cells.next())));
        }
    }

    boolean has(String name) {
        return entries.containsKey(name);
    }

    /** Takes over the function that sets a new object's fields to zero. */
    void setConstructor(String name, Node function) {
        List<String> fields = Syntax.children(function.getLastChild()).stream()
                .filter(statement ->
                        statement.isExprResult() && statement.getFirstChild().isAssign())
                .map(Node::getFirstChild)
                .map(zero -> "this." + zero.getFirstChild().getString() + "=" + Syntax.print(zero.getLastChild()) + ";")
                .toList();
        if (!fields.isEmpty()) {
            String parent = entry(name).parent().isName() ? "super();" : "";
            constructors.put(name, "constructor(){" + parent + String.join("", fields) + "}");
        }
    }

    /** The name of a method that all classes with this interface are given, for instanceof to look for. */
    String marker(String interfaceName) {
        testedInterfaces.add(interfaceName);
        return "$is_" + interfaceName;
    }

    String declarations() {
        Map<String, String> declared = new LinkedHashMap<>();
        entries.keySet().forEach(name -> declare(name, declared));
        return String.join("\n", declared.values());
    }

    private void declare(String name, Map<String, String> declared) {
        Entry entry = entry(name);
        String heritage = "";
        if (entry.parent().isName()) {
            declare(entry.parent().getString(), declared);
            heritage = " extends " + entry.parent().getString();
        }
        StringBuilder body = new StringBuilder(constructors.getOrDefault(name, ""));
        for (int i = 0; i < entry.methods().size(); i += 2) {
            Node names = entry.methods().get(i);
            for (Node method : names.isArrayLit() ? Syntax.children(names) : List.of(names)) {
                body.append(method(method.getString(), entry.methods().get(i + 1)));
            }
        }
        testedInterfaces.stream()
                .sorted()
                .filter(tested -> implementsInterface(entry, tested))
                .forEach(tested -> body.append(marker(tested)).append("(){}"));
        declared.putIfAbsent(name, "class " + name + heritage + "{" + body + "}");
    }

    private boolean implementsInterface(Entry entry, String wanted) {
        return entry.interfaces().stream()
                .map(Node::getString)
                .anyMatch(name -> name.equals(wanted) || (has(name) && implementsInterface(entry(name), wanted)));
    }

    private static String method(String name, Node body) {
        if (body.isFunction()) {
            return name + "("
                    + Syntax.children(body.getSecondChild()).stream()
                            .map(Node::getString)
                            .collect(joining(",")) + ")" + Syntax.print(body.getLastChild());
        }
        String arity = body.getFirstChild().getString().substring(WRAPPER.length());
        String parameters = arity.equals("Vararg")
                ? "...rest"
                : IntStream.range(0, Integer.parseInt(arity))
                        .mapToObj(i -> "p" + i)
                        .collect(joining(","));
        return "%s(%s){return %s(this,%s)}".formatted(name, parameters, Syntax.print(body.getLastChild()), parameters);
    }

    private Entry entry(String name) {
        return Objects.requireNonNull(entries.get(name), name);
    }
}
