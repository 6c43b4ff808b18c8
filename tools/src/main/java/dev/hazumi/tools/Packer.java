package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.ArrayList;
import java.util.List;

/** Optimises a joined module, and gives it the order and the names with which it gzips best. */
final class Packer {
    private static final int TURNS = 4;
    private static final int SKETCH_ROUNDS = 100;

    private Packer() {}

    /** Takes a script that ends by assigning each export to its {@link Minifier#EXPORT} variable. */
    static String pack(String code, List<String> exports, int rounds) {
        Node root = Syntax.parse("module.js", code);
        Node specifiers = new Node(Token.EXPORT_SPECS);
        for (String name : exports) {
            Node variable = Script.uses(root, Minifier.EXPORT + name).getFirst();
            Node statement = variable.getGrandparent();
            Node value = variable.getNext().detach();
            // What has a name already is exported under it.
            boolean named = value.isName() && value.getString().contains("$$module$");
            if (!named) {
                IR.constNode(variable.cloneNode(), value).insertBefore(statement);
            }
            statement.detach();
            specifiers.addChildToBack(Trees.make(Token.EXPORT_SPEC, named ? value : variable, IR.name(name)));
        }
        root.addChildToBack(new Node(Token.EXPORT, specifiers));
        Node functions = Ordering.gather(root);
        Optimiser.Result optimised = Optimiser.apply(root);
        if (functions.hasChildren()) {
            Shorthands.apply(functions);
        }
        Spellings.apply(root);
        Needs needs = new Needs(root, functions);
        Symbols symbols = new Symbols(root, optimised.rivals());
        // Functions only look alike once their names do, and the best names depend on the neighbours.
        for (int turn = 0; turn < TURNS; turn++) {
            new Search(new Layout(root, symbols.all), symbols.all).sketch(SKETCH_ROUNDS);
            if (functions.hasChildren()) {
                Ordering.arrange(functions, needs);
            }
        }
        symbols.write();
        Layout layout = new Layout(root, symbols.all);
        List<Row> rows = new ArrayList<>();
        optimised.freedoms().forEach(freedom -> Row.of(layout, freedom).ifPresent(rows::add));
        for (Node statement : Syntax.children(root)) {
            if (NodeUtil.isNameDeclaration(statement)) {
                Row.ofNames(layout, needs.freedom(statement)).ifPresent(rows::add);
            }
        }
        return new Search(layout, symbols.all).refine(rows, rounds) + "\n";
    }
}
