package dev.hazumi.tools;

import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Tells what code reads and writes, and so whether two pieces of it can change places. */
final class Footprints {
    /** Besides each field and static, there are the elements of all arrays, and whatever the host keeps. */
    private static final int ELEMENTS = 0;

    private static final int HOST = 1;
    private static final Set<String> CONSTANT = Set.of("Math", "NaN", "Infinity", "isNaN", "Array", "Int32Array");

    private final Program program;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Node, Footprint> ofFunction = new HashMap<>();

    static final class Footprint {
        private final BitSet reads = new BitSet();
        private final BitSet writes = new BitSet();
        private final Set<String> localReads = new HashSet<>();
        private final Set<String> localWrites = new HashSet<>();

        boolean isPure() {
            return writes.isEmpty() && localWrites.isEmpty();
        }

        boolean clashesWith(Footprint other) {
            return disturbs(other) || other.disturbs(this);
        }

        /** Once variables share names, a write must also stay clear of all that are not its rivals. */
        boolean commutesWith(Footprint other, Map<String, Set<String>> rivals) {
            return !clashesWith(other) && avoids(other, rivals) && other.avoids(this, rivals);
        }

        private boolean avoids(Footprint other, Map<String, Set<String>> rivals) {
            return localWrites.stream()
                    .map(written -> rivals.getOrDefault(written, Set.of()))
                    .allMatch(safe -> safe.containsAll(other.localReads) && safe.containsAll(other.localWrites));
        }

        private boolean disturbs(Footprint other) {
            return writes.intersects(other.reads)
                    || writes.intersects(other.writes)
                    || !Collections.disjoint(localWrites, other.localReads)
                    || !Collections.disjoint(localWrites, other.localWrites);
        }
    }

    Footprints(Program program) {
        this.program = program;
        program.mentions.forEach((name, mentions) -> {
            if (!Locals.isLocal(mentions.getFirst())) {
                numbers.put(name, HOST + 1 + numbers.size());
            }
        });
        Map<Node, List<Node>> calls = new LinkedHashMap<>();
        for (Node function : program.functions) {
            boolean constructs = NodeUtil.isEs6Constructor(function);
            // To its caller, filling in a new object changes nothing.
            ofFunction.put(
                    function,
                    of(Script.find(
                            function.getLastChild(),
                            node -> !(constructs
                                    && node.isAssign()
                                    && Program.isField(node.getFirstChild())
                                    && node.getFirstFirstChild().isThis()))));
            calls.put(function, Script.find(function, node -> program.targets(node) != null));
        }
        for (int last = -1, total = 0; total != last; ) {
            last = total;
            total = 0;
            for (var caller : calls.entrySet()) {
                Footprint own = Objects.requireNonNull(ofFunction.get(caller.getKey()));
                caller.getValue().forEach(call -> addCall(call, own));
                total += own.reads.cardinality() + own.writes.cardinality();
            }
        }
    }

    /** Of some nodes, each without its children. */
    Footprint of(List<Node> nodes) {
        Footprint footprint = new Footprint();
        nodes.forEach(node -> add(node, footprint));
        return footprint;
    }

    Footprint within(Node tree) {
        return of(Script.find(tree, _ -> true));
    }

    boolean isPure(Node tree) {
        return of(List.of(tree)).isPure() && Syntax.children(tree).stream().allMatch(this::isPure);
    }

    private void add(Node node, Footprint footprint) {
        if (node.isCall() || node.isNew()) {
            addCall(node, footprint);
        } else if (node.isThrow()) {
            // Whoever catches it sees all that has been written.
            everything(footprint.reads);
            footprint.writes.set(HOST);
        } else if (Trees.isChange(node)) {
            access(node.getFirstChild(), footprint.writes, footprint.localWrites);
        } else if ((node.isName() || node.isGetProp() || node.isGetElem())
                && Trees.isRead(node)
                && !Script.isCallee(node)) {
            access(node, footprint.reads, footprint.localReads);
        }
        if (Locals.isLocal(node) && Script.isCallee(node)) {
            footprint.localReads.add(node.getString());
        }
    }

    private void access(Node place, BitSet shared, Set<String> locals) {
        if (Locals.isLocal(place)) {
            locals.add(place.getString());
        } else if (place.isGetElem()) {
            shared.set(ELEMENTS);
        } else if (numbers.containsKey(place.getString())) {
            shared.set(numbers.get(place.getString()));
        } else if (place.isGetProp() && place.getString().equals("length")) {
            shared.set(HOST);
        } else if (!(place.isName() && CONSTANT.contains(place.getString()))) {
            // A property of the host's may also be reached as an element.
            shared.set(ELEMENTS, HOST + 1);
        }
    }

    private void addCall(Node call, Footprint footprint) {
        List<Node> targets = program.targets(call);
        Node callee = call.getFirstChild();
        String method = callee.isGetProp() ? callee.getString() : "";
        Node owner = callee.isGetProp() ? callee.getFirstChild() : callee;
        if (callee.matchesName("$rt_zeros" + Program.JAVA)) {
            return;
        }
        if (targets != null) {
            for (Node target : targets) {
                Footprint called = ofFunction.getOrDefault(target, footprint);
                footprint.reads.or(called.reads);
                footprint.writes.or(called.writes);
            }
        } else if (method.equals("slice")
                || (call.isNew() && callee.isName() && CONSTANT.contains(callee.getString()))) {
            footprint.reads.set(ELEMENTS);
        } else if (method.equals("fill") && call.hasMoreThanOneChild()) {
            footprint.writes.set(ELEMENTS, footprint.writes.get(ELEMENTS) || !Syntax.calls(owner, "Array"));
        } else if (!method.equals("charCodeAt")
                && (method.equals("random") || !owner.isName() || !CONSTANT.contains(owner.getString()))) {
            everything(footprint.reads);
            everything(footprint.writes);
        }
    }

    private void everything(BitSet places) {
        places.set(0, HOST + 1 + numbers.size());
    }
}
