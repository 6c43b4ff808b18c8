package dev.hazumi.tools;

import com.google.javascript.rhino.IR;
import com.google.javascript.rhino.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/** Finds, in a function of the form that {@link Locals} gives, which reads can still follow each write of a variable. */
final class Flow {
    private final Node function;
    private final List<Node> mentions;
    private final Map<Node, Integer> numbers = new HashMap<>();
    private final Map<String, BitSet> byName = new HashMap<>();
    private final Map<String, BitSet> afterLabel = new HashMap<>();
    private final Map<Node, BitSet> afterWrite = new LinkedHashMap<>();
    private final BitSet unassigned;

    Flow(Node function) {
        this.function = function;
        mentions = Script.find(function, Locals::isLocal);
        for (Node mention : mentions) {
            named(mention).set(numbers.size());
            numbers.put(mention, numbers.size());
        }
        BitSet atStart = before(function.getLastChild(), new BitSet());
        unassigned = (BitSet) atStart.clone();
        for (Node parameter : Syntax.children(function.getSecondChild())) {
            afterWrite.put(parameter, atStart);
            unassigned.andNot(named(parameter));
        }
    }

    /** Gives a name of its own to each group of writes and reads that have to do with each other. */
    static void split(Node function, Locals locals) {
        Flow flow = new Flow(function);
        if (!flow.unassigned.isEmpty()) {
            Node variable = flow.mentions.get(flow.unassigned.nextSetBit(0)).cloneNode();
            function.getLastChild().addChildToFront(IR.exprResult(IR.assign(variable, Trees.undefined())));
            split(function, locals);
            return;
        }
        List<BitSet> groups = new ArrayList<>();
        flow.afterWrite.forEach((write, live) -> {
            BitSet group = (BitSet) live.clone();
            group.and(flow.named(write));
            group.set(flow.mentions.indexOf(write));
            groups.stream().filter(group::intersects).toList().forEach(other -> {
                group.or(other);
                groups.remove(other);
            });
            groups.add(group);
        });
        for (BitSet group : groups) {
            String name = locals.fresh();
            group.stream().forEach(mention -> flow.mentions.get(mention).setString(name));
        }
    }

    /** For each variable, those that hold a value at the same time as it does. */
    Map<String, Set<String>> rivals() {
        Map<String, Set<String>> rivals = new LinkedHashMap<>();
        BiConsumer<Node, Node> oppose = (one, other) -> {
            Set<String> own = rivals.computeIfAbsent(one.getString(), _ -> new LinkedHashSet<>());
            if (!one.getString().equals(other.getString())) {
                own.add(other.getString());
            }
        };
        mentions.forEach(mention -> oppose.accept(mention, mention));
        afterWrite.forEach((write, live) -> {
            List<Node> others = write.getParent().isParamList()
                    ? Syntax.children(function.getSecondChild())
                    : live.stream().mapToObj(mentions::get).toList();
            for (Node other : others) {
                oppose.accept(write, other);
                oppose.accept(other, write);
            }
        });
        return rivals;
    }

    private BitSet named(Node variable) {
        return byName.computeIfAbsent(variable.getString(), _ -> new BitSet());
    }

    /** The reads that can be reached from before a node, given those from after it. The sets are never changed. */
    private BitSet before(Node node, BitSet after) {
        Node first = node.getFirstChild();
        return switch (node.getToken()) {
            case NAME -> Locals.isLocal(node) && Trees.isRead(node) ? with(after, node) : after;
            case RETURN, THROW -> beforeChildren(node, new BitSet());
            case BREAK -> Objects.requireNonNull(afterLabel.get(first.getString()));
            case LABEL -> {
                afterLabel.put(first.getString(), after);
                yield before(node.getLastChild(), after);
            }
            case IF, HOOK -> {
                Node yes = first.getNext();
                yield beforeTest(
                        first, before(yes, after), yes.getNext() == null ? after : before(yes.getNext(), after));
            }
            case AND -> beforeTest(first, before(node.getLastChild(), after), after);
            case OR -> beforeTest(first, after, before(node.getLastChild(), after));
            case COALESCE -> before(first, union(after, before(node.getLastChild(), after)));
            case FOR -> {
                BitSet head = new BitSet();
                for (BitSet last = null; !head.equals(last); ) {
                    last = head;
                    head = beforeTest(first.getNext(), before(node.getLastChild(), head), after);
                }
                yield head;
            }
            default ->
                beforeChildren(node, Trees.isChange(node) && Locals.isLocal(first) ? write(first, after) : after);
        };
    }

    private BitSet beforeTest(Node test, BitSet yes, BitSet no) {
        Node first = test.getFirstChild();
        return switch (test.getToken()) {
            case EMPTY -> yes;
            case NOT -> beforeTest(first, no, yes);
            case AND -> beforeTest(first, beforeTest(first.getNext(), yes, no), no);
            case OR -> beforeTest(first, yes, beforeTest(first.getNext(), yes, no));
            case COMMA -> before(first, beforeTest(first.getNext(), yes, no));
            case HOOK ->
                beforeTest(first, beforeTest(first.getNext(), yes, no), beforeTest(test.getLastChild(), yes, no));
            default -> Trees.isLiteral(test) ? Trees.isTruthy(test) ? yes : no : before(test, union(yes, no));
        };
    }

    private BitSet beforeChildren(Node node, BitSet after) {
        BitSet live = after;
        for (Node child = node.getLastChild(); child != null; child = child.getPrevious()) {
            live = before(child, live);
        }
        return live;
    }

    private BitSet write(Node variable, BitSet after) {
        afterWrite.merge(variable, after, Flow::union);
        BitSet live = (BitSet) after.clone();
        live.andNot(named(variable));
        return live;
    }

    private BitSet with(BitSet after, Node read) {
        BitSet live = (BitSet) after.clone();
        live.set(Objects.requireNonNull(numbers.get(read)));
        return live;
    }

    private static BitSet union(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.or(other);
        return both;
    }
}
