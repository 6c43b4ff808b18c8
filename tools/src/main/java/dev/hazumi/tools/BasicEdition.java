package dev.hazumi.tools;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Takes out of hazumi.js the keys that only the full module knows. */
final class BasicEdition {
    private BasicEdition() {}

    /**
     * No group lists an extra key, so a scene that has one is refused. Code that asks whether one is on, or for its
     * number, is told that it is missing or gets its default, which leaves what depends on it dead.
     */
    static void dropExtraKeys(Script script) {
        Set<String> fields = new HashSet<>();
        Map<String, Node> defaults = new HashMap<>();
        for (Node call : Script.find(script.root(), node -> Syntax.calls(node, "dhcs_Key_extra"))) {
            Node name = call;
            while (name.isCall()) {
                name = name.getSecondChild();
            }
            if (name.isString()
                    && call.getParent().isAssign()
                    && call.getPrevious().isName()) {
                fields.add(call.getPrevious().getString());
                Node maker = name.getParent();
                if (maker.getFirstChild().getString().startsWith("dhcs_Key_number") && maker.hasXChildren(5)) {
                    defaults.put(call.getPrevious().getString(), maker.getLastChild());
                }
                call.replaceWith(IR.call(IR.name("dhcs_Key_option"), name.detach()));
            }
        }
        Script.find(
                        script.root(),
                        node -> node.isName() && node.getParent().isArrayLit() && fields.contains(node.getString()))
                .forEach(Node::detach);
        for (Node call : Script.find(
                script.root(),
                node -> node.isCall()
                        && node.getFirstChild().isName()
                        && node.hasMoreThanOneChild()
                        && node.getSecondChild().isName()
                        && fields.contains(node.getSecondChild().getString()))) {
            if (Syntax.calls(call, "dhcs_Key_isOnIn")) {
                call.replaceWith(IR.number(0));
            } else if (call.getFirstChild().getString().startsWith("dhcs_Key_numberIn")) {
                Node derived = call.hasXChildren(4) ? call.getLastChild() : null;
                Node number = defaults.getOrDefault(call.getSecondChild().getString(), derived);
                if (number != null) {
                    call.replaceWith(number.cloneTree());
                }
            }
        }
        refuseOtherReads(script, defaults.keySet());
    }

    /** Such a key has lost its default, so code that was handed it would get no number. */
    private static void refuseOtherReads(Script script, Set<String> fields) {
        for (Node use : Script.find(script.root(), node -> node.isName() && fields.contains(node.getString()))) {
            if (use.getParent().isCall()) {
                throw new IllegalArgumentException(use.getString() + " is extra, so only its own numberIn may read it");
            }
        }
    }
}
