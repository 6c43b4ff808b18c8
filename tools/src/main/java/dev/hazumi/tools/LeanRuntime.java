package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Swaps the parts of TeaVM's runtime that serve reflection and stack traces for those in lean-runtime.js. */
final class LeanRuntime {
    /** What needs the metadata that is dropped. {@link Minifier} fails the build if a use of it remains. */
    private static final Pattern UNSUPPORTED = Pattern.compile("\\$rt_(isAssignable|isInstance|meta|[a-z]+ArrayCls)");

    private static final Set<String> TABLES = Set.of("$rt_metadata", "$rt_packages", "$rt_stringPool");

    private final ClassTable classes = new ClassTable();
    private final List<Node> strings = new ArrayList<>();
    private final Set<String> replaced = new HashSet<>(TABLES);
    private final Set<String> reassigned = new HashSet<>();

    private LeanRuntime() {}

    static String apply(String engine) throws IOException {
        return new LeanRuntime().rewrite(Syntax.parse("engine.js", engine), Syntax.resource("lean-runtime.js"));
    }

    private String rewrite(Node engine, String runtime) {
        for (Node declaration : Syntax.children(Syntax.parse("lean-runtime.js", runtime))) {
            Syntax.children(declaration).forEach(name -> replaced.add(name.getString()));
        }
        Syntax.children(engine).stream().filter(Node::isExprResult).forEach(this::readTable);
        NodeUtil.visitPostOrder(engine, this::rewriteExpression);
        StringBuilder rest = new StringBuilder();
        for (Node statement : Syntax.children(engine)) {
            if (statement.isLet()) {
                Syntax.children(statement).forEach(variable -> rest.append(declaration(variable)));
            } else if (statement.isFunction()
                    && classes.has(statement.getFirstChild().getString())) {
                classes.setConstructor(statement.getFirstChild().getString(), statement);
            } else if (!isObsolete(statement)) {
                rest.append(Syntax.print(statement)).append(";\n");
            }
        }
        return classes.declarations() + "\n" + runtime + rest;
    }

    private void readTable(Node statement) {
        Node call = statement.getFirstChild();
        if (Syntax.calls(call, "$rt_metadata")) {
            classes.read(call.getLastChild());
        } else if (Syntax.calls(call, "$rt_stringPool")) {
            strings.addAll(Syntax.children(call.getLastChild()));
        }
        if (TABLES.stream().anyMatch(table -> Syntax.calls(call, table))) {
            statement.detach();
        }
    }

    private void rewriteExpression(Node node) {
        if (Syntax.calls(node, "$rt_s")) {
            // A string stands where it is used, and goes when that code does. A long one is a sum of pieces.
            node.getLastChild()
                    .replaceWith(
                            strings.get((int) node.getLastChild().getDouble()).cloneTree());
        } else if (node.isGetElem() && node.getLastChild().matchesName("$rt_meta")) {
            node.replaceWith(IR.call(IR.name("$rt_classRecord"), node.removeFirstChild()));
        } else if (Syntax.calls(node, "$rt_isInstance") && classes.has(Syntax.print(node.getLastChild()))) {
            Node object = IR.or(node.getSecondChild().detach(), IR.number(0));
            node.replaceWith(IR.not(
                    IR.not(IR.getprop(object, classes.marker(node.getLastChild().getString())))));
        } else if (node.isName() && NodeUtil.isLValue(node) && !node.getParent().isLet()) {
            reassigned.add(node.getString());
        }
    }

    private String declaration(Node variable) {
        String name = variable.getString();
        if (replaced.contains(name) || UNSUPPORTED.matcher(name).matches() || classes.has(name)) {
            return "";
        }
        if (!variable.hasChildren()) {
            return "let " + name + ";\n";
        }
        return (reassigned.contains(name) ? "let " : "const ") + name + "=" + Syntax.print(variable.getFirstChild())
                + ";\n";
    }

    /** The set-up of what has been replaced, and the hooks for debuggers, which alone keep Object.toString alive. */
    private static boolean isObsolete(Node statement) {
        String text = Syntax.print(statement);
        return text.startsWith("jl_Object.prototype.")
                || text.startsWith("jl_String.prototype.")
                || (statement.isIf() && text.contains("JavaError="))
                || text.startsWith("{$rt_intern=");
    }
}
