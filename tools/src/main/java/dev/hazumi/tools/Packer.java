package dev.hazumi.tools;

import static java.util.stream.Collectors.joining;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives a minified module the order and the names with which it gzips best. What it does stays the same. */
final class Packer {
    private static final int SKETCH_ROUNDS = 50;
    private static final int ROUNDS = 40;

    private Packer() {}

    /** Takes a script that ends by assigning each export to its {@link Minifier#EXPORT} variable. */
    static String pack(String code, List<String> exports) {
        Node root = Syntax.parse("module.js", code);
        Map<String, Node> exported = new LinkedHashMap<>();
        for (String name : exports) {
            Node variable = Script.uses(root, Minifier.EXPORT + name).get(0);
            Node statement = variable.getGrandparent();
            Node value = variable.getNext().detach();
            exported.put(name, variable.detach());
            statement.replaceWith(IR.constNode(variable, value));
        }
        Node functions = Ordering.gather(root);
        Optimiser.Result optimised = Optimiser.apply(root);
        Symbols symbols = new Symbols(root, optimised.rivals());
        // Functions only look alike once their names do, and the best names depend on the neighbours.
        new Search(new Layout(root, symbols.all), symbols.all).sketch(SKETCH_ROUNDS);
        if (functions.hasChildren()) {
            Ordering.arrange(functions);
        }
        symbols.write();
        Layout layout = new Layout(root, symbols.all);
        List<Row> rows = optimised.freedoms().stream()
                .flatMap(freedom -> Row.of(layout, freedom).stream())
                .toList();
        String text = new Search(layout, symbols.all).refine(rows, ROUNDS);
        return text
                + exported.entrySet().stream()
                        .map(export -> export.getValue().getString() + " as " + export.getKey())
                        .collect(joining(",", ";export{", "}\n"));
    }
}
