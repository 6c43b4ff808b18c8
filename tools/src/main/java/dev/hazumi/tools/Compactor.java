package dev.hazumi.tools;

import static java.util.stream.Collectors.joining;

import com.google.javascript.rhino.Node;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/**
 * Makes compiled Java about as small as hand-written JavaScript, for the two modules whose size is limited. In return
 * that Java keeps to a subset: of the class library only what compact-runtime.js has, no catching of exceptions, and
 * no equals, hashCode or toString but String's own.
 */
final class Compactor {
    private static final Set<String> OBJECT_METHODS = Set.of("$equals", "$hashCode", "$toString");

    private Compactor() {}

    static String apply(String engine, boolean withExtras) throws IOException {
        Script script = new Script(Syntax.parse("engine.js", engine));
        Script.find(script.root(), node -> node.isGetProp() && node.getString().equals("$nativeString"))
                .forEach(field -> field.replaceWith(field.removeFirstChild()));
        Macros.expandRuntime(script, Syntax.parse("compact-runtime.js", Syntax.resource("compact-runtime.js")));
        StaticFields statics = new StaticFields(script);
        script.dropUnused();
        statics.preferFields();
        refuseCollections(script);
        Classes.useFactories(script);
        Conditions.restore(script);
        Temporaries.remove(script);
        if (!withExtras) {
            BasicEdition.dropExtraKeys(script);
        }
        statics.dropUnread();
        Macros.expandSmallFunctions(script);
        Temporaries.remove(script);
        Conditions.restore(script);
        statics.declare();
        refuseObjectMethods(script);
        Classes.takeExports(script);
        Classes.gather(script);
        // One declaration a line, by which the size report knows them.
        return Syntax.children(script.root()).stream()
                .map(statement -> Syntax.print(statement) + ";")
                .collect(joining("\n"));
    }

    /** A list is a bare array, so nothing must be left that takes it for TeaVM's. */
    private static void refuseCollections(Script script) {
        for (Node statement : Syntax.children(script.root())) {
            String name = statement.isClass() || statement.isConst()
                    ? statement.getFirstChild().getString()
                    : "";
            List<Node> uses = Script.find(
                    statement,
                    node -> name.startsWith("dh")
                            ? node.isName() && node.getString().matches("ju_(?!Arrays_|Objects_).*")
                            : name.matches("ju_A\\w+(List|Collection).*")
                                    && node.isMemberFunctionDef()
                                    && node.getString().startsWith("$"));
            if (!uses.isEmpty()) {
                throw new IllegalArgumentException(
                        name + " needs " + uses.getFirst().getString() + ", which a compact module lacks");
            }
        }
    }

    private static void refuseObjectMethods(Script script) {
        script.functions().forEach((name, function) -> {
            List<Node> calls = Script.find(
                    function,
                    node -> node.isGetProp()
                            && OBJECT_METHODS.contains(node.getString().replaceAll("\\d", "")));
            if (name.startsWith("dh") && !calls.isEmpty()) {
                throw new IllegalArgumentException(name + " calls a method of Object, which a compact module lacks");
            }
        });
    }
}
