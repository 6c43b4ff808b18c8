package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which globals have to be declared before which. That is all that holds their order, since a function does nothing
 * where it is declared, and a static field's value {@linkplain StaticFields changes nothing else}.
 */
final class Needs {
    private final Map<String, Node> globals = new HashMap<>();
    private final Map<Node, Set<Node>> needed = new HashMap<>();

    /** Takes a module whose globals still have their own names. */
    Needs(Node root, Node gathered) {
        List<Node> names = Syntax.children(root).stream()
                .filter(NodeUtil::isNameDeclaration)
                .flatMap(declaration -> Syntax.children(declaration).stream())
                .filter(name -> name.isName() && name.hasChildren())
                .toList();
        names.forEach(name -> globals.put(name.getString(), name));
        for (Node name : names) {
            if (name.getParent().equals(gathered) || Program.isGlobal(name)) {
                Node value = name.getFirstChild();
                Set<Node> found = new HashSet<>();
                if (value.isClass()) {
                    // Declaring it runs none of its parent's code.
                    Optional.ofNullable(globals.get(Syntax.print(value.getSecondChild())))
                            .ifPresent(found::add);
                } else if (!value.isFunction()) {
                    collect(value, found);
                }
                needed.put(name, found);
            }
        }
    }

    /** Which names of a declaration may change places. Those of hand-written values stay. */
    Freedom freedom(Node declaration) {
        List<Node> names = Syntax.children(declaration);
        List<BitSet> commuting = new ArrayList<>();
        for (Node name : names) {
            BitSet others = new BitSet();
            for (int i = 0; i < names.size(); i++) {
                others.set(i, mayPrecede(name, names.get(i)) && mayPrecede(names.get(i), name));
            }
            commuting.add(others);
        }
        return new Freedom(declaration, commuting);
    }

    boolean mayPrecede(Node name, Node other) {
        Set<Node> own = needed.get(name);
        return own != null && !own.contains(other);
    }

    private void collect(Node code, Set<Node> found) {
        for (Node mention : Script.find(code, Node::isName)) {
            Node global = globals.get(mention.getString());
            if (global != null && found.add(global)) {
                collect(global.getFirstChild(), found);
            }
        }
    }
}
