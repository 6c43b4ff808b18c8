package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moves constructors and virtual methods, which TeaVM writes as functions, into the classes that call them. */
final class Classes {
    private final Map<String, Node> functions;
    private final Map<String, List<Node>> references;

    private Classes(Script script) {
        functions = script.functions();
        references = script.references();
    }

    /** Has every object made by one call, where TeaVM often allocates it and initialises it apart. */
    static void useFactories(Script script) {
        Map<String, List<Node>> references = script.references();
        script.functions().forEach((name, function) -> {
            if (!name.startsWith("dh") || !name.contains("__init_") || !isInstanceMethod(function)) {
                return;
            }
            String type = name.substring(0, name.lastIndexOf("__init_"));
            String factory = name + "$new";
            String parameters = IntStream.range(1, function.getSecondChild().getChildCount())
                    .mapToObj(i -> "p" + i + ",")
                    .collect(Collectors.joining());
            String source = "const %s=(%s)=>{let made=new %s;%s(made,%2$s);return made}"
                    .formatted(factory, parameters, type, name);
            Syntax.parse("engine.js", source).removeFirstChild().insertAfter(function.getGrandparent());
            for (Node callee : references.getOrDefault(name, List.of())) {
                Node caller = NodeUtil.getEnclosingFunction(callee);
                Node object = callee.getNext();
                if (object.getString().startsWith("var_")) {
                    references
                            .getOrDefault(caller.getParent().getString(), List.of())
                            .forEach(use -> use.setString(factory));
                } else if (!(isInstanceMethod(caller)
                        && object.isEquivalentTo(caller.getSecondChild().getFirstChild()))) {
                    Script.find(
                                    caller,
                                    node -> node.isNew() && node.getFirstChild().matchesName(type))
                            .forEach(allocation -> allocation.replaceWith(IR.nullNode()));
                    Node call = callee.getParent();
                    Node statement = call.getParent();
                    callee.setString(factory);
                    statement.addChildToBack(IR.assign(object.detach(), call.detach()));
                }
            }
        });
        script.dropUnused();
    }

    /** TeaVM adds each exported method to its class's prototype, through a wrapper. They become plain methods. */
    static void takeExports(Script script) {
        Map<String, Node> functions = script.functions();
        for (Node wrapper : Script.find(script.root(), node -> Syntax.calls(node, "$rt_callWithReceiver"))) {
            String name = wrapper.getLastChild().getString();
            Node statement = wrapper.getGrandparent();
            Node owner = statement;
            while (!owner.getFirstFirstChild().isName()) {
                owner = owner.getPrevious();
            }
            String type = owner.getFirstChild().getLastChild().getFirstChild().getString();
            Node method = IR.memberFunctionDef(
                    wrapper.getPrevious().getString(),
                    asMethod(Objects.requireNonNull(functions.get(name)).cloneTree()));
            Script.find(
                            script.root(),
                            node -> node.isClass() && node.getFirstChild().matchesName(type))
                    .getFirst()
                    .getLastChild()
                    .addChildToBack(method);
            statement.detach();
        }
    }

    private static boolean isInstanceMethod(Node function) {
        Node first = function.getSecondChild().getFirstChild();
        return first != null && (first.matchesName("$this") || first.matchesName("var$0"));
    }

    static void gather(Script script) {
        List<Node> classes =
                Syntax.children(script.root()).stream().filter(Node::isClass).toList();
        for (Node type : classes) {
            Node parent = type.getSecondChild();
            if (parent.isName() && parent.getString().startsWith("jl_")) {
                parent.replaceWith(IR.empty());
                Script.find(type, Node::isSuper)
                        .forEach(call -> call.getGrandparent().detach());
            }
        }
        Map<String, List<Node>> references = script.references();
        for (Node type : classes) {
            List<Node> uses = references.getOrDefault(type.getFirstChild().getString(), List.of());
            if (uses.size() == 1
                    && uses.getFirst().getParent().isClass()
                    && type.getSecondChild().isEmpty()) {
                absorb(uses.getFirst().getParent(), type);
            }
        }
        Classes gatherer = new Classes(script);
        for (Node type : classes) {
            if (type.hasParent() && type.getFirstChild().getString().startsWith("dh")) {
                Syntax.children(type.getLastChild()).forEach(gatherer::gatherMethod);
                gatherer.gatherConstructor(type);
            }
        }
        script.dropUnused();
    }

    /** Makes one class of a parent and its only child, where nothing else names the parent. */
    private static void absorb(Node child, Node parent) {
        child.getSecondChild().replaceWith(IR.empty());
        Script.find(child, Node::isSuper).forEach(call -> call.getGrandparent().detach());
        for (Node member : Syntax.children(parent.detach().getLastChild())) {
            Node own = Syntax.children(child.getLastChild()).stream()
                    .filter(other -> other.getString().equals(member.getString()))
                    .findAny()
                    .orElse(null);
            if (member.getString().equals("constructor") && own != null) {
                // A constructor only sets fields to zero.
                Syntax.children(member.getFirstChild().getLastChild())
                        .forEach(zero -> own.getFirstChild().getLastChild().addChildToBack(zero.detach()));
            } else if (member.getString().equals("constructor")) {
                child.getLastChild().addChildToFront(member.detach());
            } else if (own == null) {
                child.getLastChild().addChildToBack(member.detach());
            }
        }
    }

    private void gatherMethod(Node member) {
        Node first = member.getFirstChild().getLastChild().getFirstChild();
        Node call = first != null && first.isReturn() ? first.getFirstChild() : null;
        Node body = call != null && call.isCall() && passesOn(call, member) ? onlyCalledBy(call) : null;
        if (body != null) {
            member.getFirstChild().replaceWith(asMethod(body));
        }
    }

    /** Whether a call's arguments are the method's receiver and its parameters, as they are. */
    private static boolean passesOn(Node call, Node method) {
        String parameters = Syntax.children(method.getFirstChild().getSecondChild()).stream()
                .map(parameter -> "," + Syntax.print(parameter))
                .collect(Collectors.joining());
        return Syntax.print(call).equals(Syntax.print(call.getFirstChild()) + "(this" + parameters + ")");
    }

    /** A factory is {@code let object = new Type(); initialise(object, ...); return object;}. */
    private void gatherConstructor(Node type) {
        List<Node> uses = usesOf(type.getFirstChild()).stream()
                .filter(use -> use.getParent().isNew() || use.getParent().isClass())
                .toList();
        if (uses.size() != 1
                || !uses.getFirst().getGrandparent().isName()
                || !type.getSecondChild().isEmpty()) {
            return;
        }
        Node creation = uses.getFirst().getAncestor(3);
        Node factory = creation.getAncestor(3);
        Node body = factory.isName()
                        && Effects.isInitialiser(factory.getString())
                        && creation.getNext().isExprResult()
                ? onlyCalledBy(creation.getNext().getFirstChild())
                : null;
        if (body == null) {
            return;
        }
        Node constructor = asMethod(body);
        Node zeros = type.getLastChild().getFirstChild();
        if (zeros != null && zeros.getString().equals("constructor")) {
            for (Node zero : Syntax.children(zeros.detach().getFirstChild().getLastChild())) {
                if (!isSetFirst(zero.getFirstFirstChild(), constructor)) {
                    constructor.getLastChild().addChildToFront(zero.detach());
                }
            }
        }
        type.getLastChild().addChildToFront(IR.memberFunctionDef("constructor", constructor));
        for (Node callee : usesOf(factory)) {
            Node call = callee.getParent();
            Node creating = IR.newNode(type.getFirstChild().cloneNode());
            callee.detach();
            creating.addChildrenToBack(call.removeChildren());
            call.replaceWith(creating);
        }
    }

    /** Whether the constructor assigns the field before anything can read it. */
    private static boolean isSetFirst(Node field, Node constructor) {
        for (Node statement : Syntax.children(constructor.getLastChild())) {
            List<Node> touches = Script.find(
                    statement,
                    node -> node.isEquivalentTo(field)
                            || (node.isThis() && !node.getParent().isGetProp()));
            if (!touches.isEmpty()) {
                return Script.isAssignment(statement) && touches.equals(List.of(statement.getFirstFirstChild()));
            }
        }
        return false;
    }

    private @Nullable Node onlyCalledBy(Node call) {
        Node callee = call.getFirstChild();
        Node function = callee.isName() && usesOf(callee).size() == 1 ? functions.get(callee.getString()) : null;
        return function != null && keepsReceiver(function) ? function : null;
    }

    private static boolean keepsReceiver(Node function) {
        return function.getLastChild().isBlock()
                && function.getSecondChild().hasChildren()
                && Script.uses(
                                function,
                                function.getSecondChild().getFirstChild().getString())
                        .stream()
                        .noneMatch(use -> use.getParent().isAssign() && use.getPrevious() == null);
    }

    private List<Node> usesOf(Node name) {
        return references.getOrDefault(name.getString(), List.of());
    }

    /** Takes a function's parameters and body for a method, whose receiver is the first parameter. */
    private static Node asMethod(Node function) {
        Node parameters = function.getSecondChild();
        Node body = function.getLastChild();
        if (function.hasParent()) {
            Script.remove(function);
        }
        Node receiver = parameters.removeFirstChild();
        List<Node> uses = Script.uses(body, receiver.getString());
        if (uses.stream().anyMatch(Trees::isWritten)) {
            body.addChildToFront(IR.let(receiver, IR.thisNode()));
        } else {
            uses.forEach(use -> use.replaceWith(IR.thisNode()));
        }
        return IR.function(IR.name(""), parameters.detach(), body.detach());
    }
}
