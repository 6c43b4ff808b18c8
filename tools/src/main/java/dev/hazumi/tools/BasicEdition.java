package dev.hazumi.tools;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.HashSet;
import java.util.Set;

/** Takes out of hazumi.js the keys that only the full module knows. */
final class BasicEdition {
    private BasicEdition() {}

    /** No group lists an extra key, so a scene that has one is refused. For code that reads one, its name stays. */
    static void dropExtraKeys(Script script) {
        Set<String> fields = new HashSet<>();
        for (Node call : Script.find(script.root(), node -> Syntax.calls(node, "dhcs_Key_extra"))) {
            Node name = call;
            while (name.isCall()) {
                name = name.getSecondChild();
            }
            if (name.isString()
                    && call.getParent().isAssign()
                    && call.getPrevious().isName()) {
                fields.add(call.getPrevious().getString());
                call.replaceWith(IR.call(IR.name("dhcs_Key_option"), name.detach()));
            }
        }
        Script.find(
                        script.root(),
                        node -> node.isName() && node.getParent().isArrayLit() && fields.contains(node.getString()))
                .forEach(Node::detach);
    }
}
