package dev.hazumi.editor.text;

import dev.hazumi.core.scene.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value and where it stands in the text, in UTF-16 units.
 *
 * @param head where its key starts or, in a YAML list, its dash; otherwise its start
 * @param block whether it is a YAML collection laid out by indentation
 */
public record Span(Node value, int head, int start, int end, boolean block, List<Span> children) {
    static Span leaf(Node value, int start, int end) {
        return new Span(value, start, start, end, false, List.of());
    }

    /** A list, or an object where there are names. */
    static Span collection(@Nullable List<String> names, List<Span> children, int start, int end, boolean block) {
        Node[] items = new Node[children.size()];
        for (int i = 0; i < items.length; i++) {
            items[i] = children.get(i).value;
        }
        Node value = names == null ? Node.list(items) : Node.object(names.toArray(new String[0]), items);
        return new Span(value, start, start, end, block, children);
    }

    Span headedAt(int offset) {
        return new Span(value, offset, start, end, block, children);
    }

    /** The value at a key path or, where the text lacks it, the nearest one around it. */
    public Span nearest(String path) {
        for (int i = 0; i < children.size(); i++) {
            String step = value.kind() == Node.LIST ? "[" + i + "]" : value.nameAt(i);
            String rest = path.startsWith(step) ? path.substring(step.length()) : "?";
            if (rest.isEmpty() || rest.startsWith(".") || rest.startsWith("[")) {
                return rest.isEmpty()
                        ? children.get(i)
                        : children.get(i).nearest(rest.substring(rest.startsWith(".") ? 1 : 0));
            }
        }
        return this;
    }
}
