package dev.hazumi.core.scene;

import org.jspecify.annotations.Nullable;

/**
 * The way to a value in a scene, such as {@code look.shading}, {@code gravity[1]} or {@code balls[*].radius}, where
 * the star stands for every item.
 */
public final class KeyPath {
    /** The group or list that the first step is taken in. */
    final Key parent;

    /** The first step: a key's name, an index or a star. */
    final String step;

    /** The key that the first step leads to, or null where there is none; the path then ends there. */
    final @Nullable Key key;

    private final @Nullable KeyPath rest;
    private boolean reached;

    public KeyPath(Key parent, String path) {
        int end = 0;
        while (end < path.length() && !isSeparator(path.charAt(end))) {
            end++;
        }
        this.parent = parent;
        step = path.substring(0, end);
        while (end < path.length() && isSeparator(path.charAt(end))) {
            end++;
        }
        // Digits and the star come before the letters.
        int index = parent.type == Key.GROUP
                ? parent.indexOf(step)
                : parent.type == Key.LIST && !step.isEmpty() && step.charAt(0) <= '9' ? 0 : -1;
        key = index < 0 ? null : parent.child(index);
        rest = key != null && end < path.length() ? new KeyPath(key, path.substring(end, path.length())) : null;
    }

    /** The last step. */
    KeyPath end() {
        return rest == null ? this : rest.end();
    }

    /** The value at this path, the first one for a star, or its default. */
    public Node read(Node value) {
        Node child = key == null ? Node.NONE : parent.type == Key.LIST ? value.at(firstIndex()) : key.in(value);
        return rest == null ? child : rest.read(child);
    }

    /** {@code value} with {@code replacement} at this path, or null where the path leads nowhere in it. */
    public @Nullable Node write(Node value, Node replacement) {
        end().reached = false;
        Node written = put(value, replacement);
        return end().reached ? written : null;
    }

    private Node put(Node value, Node replacement) {
        if (key == null) {
            return value;
        }
        if (parent.type == Key.GROUP) {
            return value.with(step, putBelow(key.in(value), replacement));
        }
        Node[] items = new Node[value.size()];
        for (int i = 0; i < items.length; i++) {
            items[i] = takes(i) ? putBelow(value.at(i), replacement) : value.at(i);
        }
        return Node.list(items);
    }

    private Node putBelow(Node value, Node replacement) {
        reached = true;
        return rest == null ? replacement : rest.put(value, replacement);
    }

    /** The first that it {@link #takes}, or one past any list's end. */
    private int firstIndex() {
        int index = 0;
        for (int i = 0; i < step.length() && !step.equals("*"); i++) {
            index = 10 * index + step.charAt(i) - '0';
        }
        return index >= 0 && takes(index) ? index : Integer.MAX_VALUE;
    }

    private boolean takes(int index) {
        return step.equals("*") || step.equals("" + index);
    }

    private static boolean isSeparator(char character) {
        return character == '.' || character == '[' || character == ']';
    }
}
