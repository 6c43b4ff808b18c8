package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The names in a minified module, and which of them must differ. It relies on two things that Closure leaves: no variable
 * hides another, and the properties that may be renamed are the unquoted ones that start with $.
 */
final class Symbols {
    private static final List<String> LETTERS =
            List.of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$_".split(""));
    private static final Set<String> KEYWORDS = Set.of("as", "do", "if", "in", "of");

    /** The first letters are for locals alone, which may choose among them however few they are. */
    private static final int LOCAL_LETTERS = 7;

    /** Variables may choose among this many more letters than they need, and among at least so many. */
    private static final int SPARE_LETTERS = 1;

    private static final int FEWEST_LETTERS = 4;
    private static final int SPARE_PAIR_LETTERS = 5;

    /** Fields take these few first, since a frequent letter has a short code. */
    private static final int FIELD_LETTERS = 12;

    private static final int MOST_PARAMETERS_IN_LOOPS = 4;

    final List<Symbol> all = new ArrayList<>();

    private final Map<String, Symbol> globals = new LinkedHashMap<>();

    /** By each function's parameters, its variables. Those are declared once they have their names. */
    private final Map<Node, List<Symbol>> variables = new LinkedHashMap<>();

    /** Finds the symbols, and gives each a valid name to start from. */
    Symbols(Node root, Map<Node, Map<String, Set<String>>> rivalsByFunction) {
        for (Node name :
                Script.find(root, node -> isDeclared(node) && scopeOf(node).equals(root))) {
            globals.putIfAbsent(name.getString(), new Symbol());
        }
        rivalsByFunction.forEach(this::findVariables);
        findLocals(root, globals, rivalsByFunction.keySet());
        globals.values().forEach(global -> globals.values().forEach(global::oppose));
        List<String> singles = LETTERS.subList(LOCAL_LETTERS, LETTERS.size());
        List<String> pairs = pairs(globals.size());
        mostUsedFirst(globals.values()).stream().limit(singles.size()).forEach(global -> name(global, singles, pairs));
        // Neighbours get like names.
        globals.values().stream().filter(global -> global.name.isEmpty()).forEach(global -> name(global, pairs));
        findProperties(root);
    }

    /** Writes the names into the tree. Variables run a, b, c up to the last that is needed, the same everywhere. */
    void write() {
        all.forEach(symbol -> symbol.writeName(symbol.name));
        variables.forEach((parameters, own) -> {
            int last = own.stream()
                    .mapToInt(symbol -> LETTERS.indexOf(symbol.name))
                    .max()
                    .orElse(-1);
            declare(parameters, last);
            own.forEach(
                    symbol -> symbol.choices = symbol.choices.subList(0, Math.min(symbol.choices.size(), last + 1)));
        });
    }

    /**
     * A further parameter is the shortest way to declare a variable. But V8 keeps parameters alive to the function's
     * end, and for that allocates each double that a loop gives one. So a loop that does real work gets a {@code let}.
     */
    private static void declare(Node parameters, int last) {
        Node body = parameters.getNext();
        int first = parameters.getChildCount();
        Node holder = parameters;
        if (last - first >= MOST_PARAMETERS_IN_LOOPS
                && !Script.find(body, NodeUtil::isLoopStructure).isEmpty()) {
            holder = new Node(Token.LET);
            body.addChildToFront(holder);
        }
        for (int i = first; i <= last; i++) {
            holder.addChildToBack(IR.name(LETTERS.get(i)));
        }
    }

    /** Goes through hand-written code, from the outside in. A local may hide whatever its scope does not mention. */
    private void findLocals(Node scope, Map<String, Symbol> outer, Set<Node> compiled) {
        List<Node> names = Script.find(scope, Symbols::isVariable);
        Map<String, Symbol> visible = new HashMap<>(outer);
        List<Symbol> own = new ArrayList<>();
        for (Node name : names) {
            if (isDeclared(name) && scopeOf(name).equals(scope) && !visible.containsKey(name.getString())) {
                own.add(new Symbol());
                visible.put(name.getString(), own.getLast());
            }
        }
        List<Symbol> seen = symbolsOf(names, visible);
        for (Symbol local : own) {
            seen.forEach(local::oppose);
            name(local, LETTERS.subList(0, Math.max(seen.size(), LOCAL_LETTERS)));
        }
        link(names.stream().filter(name -> scopeOf(name).equals(scope)).toList(), visible);
        for (Node inner : Script.find(
                scope,
                node -> isScope(node) && !node.equals(scope) && scopeOf(node).equals(scope))) {
            if (!compiled.contains(inner)) {
                findLocals(inner, visible, compiled);
            }
        }
    }

    private static List<Symbol> symbolsOf(List<Node> names, Map<String, Symbol> visible) {
        return names.stream()
                .map(name -> visible.get(name.getString()))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private static void link(List<Node> names, Map<String, Symbol> visible) {
        names.forEach(
                name -> Optional.ofNullable(visible.get(name.getString())).ifPresent(symbol -> symbol.uses.add(name)));
    }

    /** In compiled Java, variables that do not hold a value at the same time may share a name. */
    private void findVariables(Node function, Map<String, Set<String>> rivals) {
        Map<String, Symbol> locals = new LinkedHashMap<>();
        Script.find(function, Locals::isLocal).forEach(name -> locals.putIfAbsent(name.getString(), new Symbol()));
        List<Node> names = Script.find(function, Node::isName);
        link(names, locals);
        link(names, globals);
        List<Symbol> seen = symbolsOf(names, globals);
        locals.forEach((name, local) -> {
            seen.forEach(local::oppose);
            rivals.getOrDefault(name, Set.of()).stream()
                    .map(locals::get)
                    .filter(Objects::nonNull)
                    .forEach(local::oppose);
        });
        List<Symbol> own = List.copyOf(locals.values());
        int arguments = function.getSecondChild().getChildCount();
        int needed = 0;
        for (int i = 0; i < own.size(); i++) {
            name(own.get(i), i < arguments ? LETTERS.subList(i, i + 1) : LETTERS);
            needed = Math.max(needed, LETTERS.indexOf(own.get(i).name) + 1);
        }
        List<String> choices = LETTERS.subList(0, Math.max(needed + SPARE_LETTERS, FEWEST_LETTERS));
        own.subList(arguments, own.size()).forEach(variable -> variable.choices = choices);
        // A parameter hides a global of its name even if no variable has taken it.
        for (String letter : choices) {
            Symbol unused = new Symbol();
            unused.name = letter;
            seen.forEach(unused::oppose);
        }
        variables.put(function.getSecondChild(), own);
    }

    static String letter(int index) {
        return LETTERS.get(index);
    }

    private void findProperties(Node root) {
        Map<String, Symbol> properties = new LinkedHashMap<>();
        Set<String> ofHost = new HashSet<>();
        for (Node key : Script.find(root, Symbols::isProperty)) {
            key.setShorthandProperty(false);
            if (key.getString().startsWith("$") && !key.isQuotedStringKey()) {
                properties
                        .computeIfAbsent(key.getString(), _ -> new Symbol())
                        .uses
                        .add(key);
            } else {
                ofHost.add(key.getString());
            }
        }
        Map<Symbol, String> lineages = new LinkedHashMap<>();
        properties.forEach((name, symbol) -> lineages.put(symbol, FieldSlots.lineage(name)));
        lineages.forEach((one, lineage) -> lineages.forEach((other, longer) -> {
            if (longer.startsWith(lineage)) {
                one.oppose(other);
            }
        }));
        List<String> letters =
                LETTERS.stream().filter(name -> !ofHost.contains(name)).toList();
        List<String> pairs = pairs(properties.size()).stream()
                .filter(name -> !ofHost.contains(name))
                .toList();
        // Fields go first, since they are many and can share their letters.
        mostUsedFirst(properties.values()).stream()
                .sorted(Comparator.comparing(symbol -> "".equals(lineages.get(symbol))))
                .forEach(symbol -> name(symbol, letters.subList(0, FIELD_LETTERS), letters, pairs));
    }

    /** Names a symbol from the first of the lists that has a name left. */
    @SafeVarargs
    private void name(Symbol symbol, List<String>... lists) {
        all.add(symbol);
        for (List<String> names : lists) {
            if (symbol.takeFirstFree(names)) {
                return;
            }
        }
        throw new IllegalStateException("There are too many names in one scope");
    }

    /** At least this many names of two letters, from as few letters as will do. */
    private static List<String> pairs(int count) {
        List<String> letters = LETTERS.subList(0, (int) Math.sqrt(count) + SPARE_PAIR_LETTERS);
        return letters.stream()
                .flatMap(first -> letters.stream().map(second -> first + second))
                .filter(name -> !KEYWORDS.contains(name))
                .sorted()
                .toList();
    }

    private static List<Symbol> mostUsedFirst(Collection<Symbol> symbols) {
        return symbols.stream()
                .sorted(Comparator.comparingInt(symbol -> -symbol.uses.size()))
                .toList();
    }

    /** A function, or a block or loop at the top level. Those within a function count as part of it. */
    private static boolean isScope(Node node) {
        return node.isFunction()
                || ((node.isBlock() || NodeUtil.isLoopStructure(node))
                        && !scopeOf(node).hasParent());
    }

    /** The innermost scope around a node, or else the root. A function's own name is outside it. */
    private static Node scopeOf(Node node) {
        Node parent = node.getParent();
        boolean isOwnName = parent.isFunction() && node.isFirstChildOf(parent);
        if (!parent.hasParent() || (parent.isFunction() && !isOwnName)) {
            return parent;
        }
        Node outer = scopeOf(parent);
        return !outer.hasParent() && (parent.isBlock() || NodeUtil.isLoopStructure(parent)) ? parent : outer;
    }

    private static boolean isVariable(Node node) {
        return node.isName()
                && !node.getString().isEmpty()
                && !(node.getParent().isExportSpec() && node.getNext() == null);
    }

    private static boolean isDeclared(Node node) {
        if (!isVariable(node) || node.getParent().isExportSpec()) {
            return false;
        }
        Node parent = node.getParent();
        if (parent.isFunction() || parent.isClass() || parent.isCatch()) {
            return node.isFirstChildOf(parent);
        }
        boolean isChanged = NodeUtil.isAssignmentOp(parent) || parent.isInc() || parent.isDec();
        return NodeUtil.isNameDeclaration(parent) || parent.isParamList() || (NodeUtil.isLValue(node) && !isChanged);
    }

    static boolean isProperty(Node node) {
        return node.isGetProp()
                || node.isOptChainGetProp()
                || node.isStringKey()
                || node.isMemberFunctionDef()
                || node.isGetterDef()
                || node.isSetterDef();
    }
}
