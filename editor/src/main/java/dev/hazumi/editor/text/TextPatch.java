package dev.hazumi.editor.text;

import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes the least of a text that makes it say another value, so that comments and layout stay. */
final class TextPatch {
    private record Splice(int start, int end, String text) {}

    private final Notation notation;
    private final String text;
    private final List<Splice> splices = new ArrayList<>();

    TextPatch(Notation notation, String text) {
        this.notation = notation;
        this.text = text;
    }

    String apply(Span root, Node wanted) {
        change(root, wanted, root.block());
        splices.sort(Comparator.comparingInt(Splice::start));
        StringBuilder patched = new StringBuilder();
        int at = 0;
        for (Splice splice : splices) {
            patched.append(text.substring(at, Math.max(at, splice.start()))).append(splice.text());
            at = Math.max(at, splice.end());
        }
        return patched.append(text.substring(at)).toString();
    }

    private void change(Span span, Node wanted, boolean yaml) {
        Node old = span.value();
        if (Nodes.same(old, wanted)) {
            return;
        }
        int[] successors = successors(span, wanted);
        int lastKept = successors.length - 1;
        while (lastKept >= 0 && successors[lastKept] < 0) {
            lastKept--;
        }
        if (lastKept < 0) {
            replace(span, wanted, yaml);
            return;
        }
        boolean[] written = new boolean[wanted.size()];
        for (int i = 0; i < successors.length; i++) {
            if (successors[i] >= 0) {
                written[successors[i]] = true;
                change(span.children().get(i), wanted.at(successors[i]), yaml);
            } else {
                remove(span, i);
            }
        }
        append(span, lastKept, wanted, written, yaml);
    }

    /** For each child, which of the wanted value's it becomes, or -1. */
    private static int[] successors(Span span, Node wanted) {
        Node old = span.value();
        int[] successors = new int[old.kind() == wanted.kind() ? span.children().size() : 0];
        int next = 0;
        for (int i = 0; i < successors.length; i++) {
            if (old.kind() == Node.OBJECT) {
                successors[i] = wanted.size() - 1;
                while (successors[i] >= 0 && !wanted.nameAt(successors[i]).equals(old.nameAt(i))) {
                    successors[i]--;
                }
            } else {
                boolean surplus = old.size() - i > wanted.size() - next;
                successors[i] = surplus && !Nodes.same(old.at(i), wanted.at(next)) ? -1 : next++;
            }
        }
        return successors;
    }

    private void replace(Span span, Node wanted, boolean yaml) {
        String value = yaml ? notation.line(wanted) : notation.laidOut(wanted, Lines.indent(text, span.start()));
        // A YAML list may stand no deeper than its key, but a value in brackets may not.
        String gap = span.block() && span.head() < span.start() && Lines.startsLine(text, span.start()) ? "  " : "";
        splices.add(new Splice(span.start(), span.end(), (span.start() == span.end() ? " " : gap) + value));
    }

    private void remove(Span parent, int index) {
        Span child = parent.children().get(index);
        int comma = parent.block() ? -1 : commaAfter(child);
        int start = child.head();
        int end = comma < 0 ? child.end() : comma + 1;
        int next = afterSpaces(end);
        if (Lines.startsLine(text, start) && next == Lines.end(text, end)) {
            start = Lines.start(text, start);
            end = Math.min(text.length(), next + 1);
        } else if (parent.block() && next == Lines.end(text, end)) {
            // The first key after a dash: the next one takes its place.
            end = afterSpaces(Math.min(text.length(), next + 1));
        } else if (comma >= 0 || parent.block()) {
            end = next;
        } else if (text.charAt(start - 1) == ' ') {
            start--;
        }
        splices.add(new Splice(start, end, ""));
    }

    /** Adds the values that are not written yet after the last that stays, and sets the commas right. */
    private void append(Span parent, int lastKept, Node wanted, boolean[] written, boolean yaml) {
        Span last = parent.children().get(lastKept);
        boolean ownLines =
                parent.block() || (Lines.startsLine(text, last.head()) && Lines.end(text, last.end()) < parent.end());
        String indent = parent.block()
                ? " ".repeat(last.head() - Lines.start(text, last.head()))
                : Lines.indent(text, last.head());
        StringBuilder added = new StringBuilder();
        for (int i = 0; i < written.length; i++) {
            if (!written[i]) {
                added.append(added.length() > 0 && !parent.block() ? "," : "").append(ownLines ? "\n" + indent : " ");
                added.append(yaml ? yamlHead(parent, wanted, i) : notation.head(wanted, i));
                added.append(ownLines && !yaml ? notation.laidOut(wanted.at(i), indent) : notation.line(wanted.at(i)));
            }
        }
        int comma = parent.block() ? -1 : commaAfter(last);
        boolean trailing = !parent.block() && commaAfter(parent.children().getLast()) >= 0;
        if (added.length() > 0) {
            if (comma < 0 && !parent.block()) {
                splices.add(new Splice(last.end(), last.end(), ","));
            }
            int after = Math.max(last.end(), comma + 1);
            boolean beforeBlockComment = text.startsWith("/*", afterSpaces(after));
            int at = ownLines && !beforeBlockComment ? Lines.end(text, after) : after;
            splices.add(new Splice(at, at, added + (trailing ? "," : "")));
        } else if (comma >= 0 && !trailing) {
            splices.add(new Splice(comma, comma + 1, ""));
        }
    }

    private String yamlHead(Span parent, Node wanted, int index) {
        if (wanted.kind() == Node.LIST) {
            return parent.block() ? "- " : "";
        }
        return wanted.nameAt(index).matches("[A-Za-z]+") ? wanted.nameAt(index) + ": " : notation.head(wanted, index);
    }

    private int commaAfter(Span child) {
        int next = JsonParser.skipBlank(text, child.end(), new ArrayList<>());
        return text.startsWith(",", next) ? next : -1;
    }

    private int afterSpaces(int offset) {
        int at = offset;
        while (text.startsWith(" ", at)) {
            at++;
        }
        return at;
    }
}
