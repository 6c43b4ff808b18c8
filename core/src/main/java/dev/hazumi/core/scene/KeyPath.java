package dev.hazumi.core.scene;

import org.jspecify.annotations.Nullable;

/**
 * The way to a value in a scene, such as {@code look.shading}, {@code gravity[1]} or {@code balls[*].radius}, where
 * the star stands for every item.
 */
public final class KeyPath {
    /** The first step: a key's name, an index or a star. */
    public final String step;

    public final @Nullable KeyPath rest;

    public KeyPath(String path) {
        int end = 0;
        // An overlong path stays one step, which names no key.
        while (end < path.length() && (path.length() > Limits.TEXT || !isSeparator(path.charAt(end)))) {
            end++;
        }
        int next = end;
        while (next < path.length() && isSeparator(path.charAt(next))) {
            next++;
        }
        step = path.substring(0, end);
        rest = next < path.length() ? new KeyPath(path.substring(next, path.length())) : null;
    }

    /** The key that this path leads to from {@code parent}, or null where there is none. */
    public @Nullable Key keyIn(Key parent) {
        Key key = childOf(parent);
        return key == null || rest == null ? key : rest.keyIn(key);
    }

    /** The key of the first step alone, or null where there is none. */
    public @Nullable Key childOf(Key parent) {
        int index = parent.type == Key.GROUP ? parent.indexOf(step) : parent.type == Key.LIST && index() >= -1 ? 0 : -1;
        return index < 0 ? null : parent.child(index);
    }

    /** The value at this path, the first one for a star, or its default. */
    public Node read(Key parent, Node value) {
        Key key = childOf(parent);
        if (key == null) {
            return Node.NONE;
        }
        Node child = parent.type == Key.LIST ? value.at(Math.max(0, index())) : key.in(value);
        return rest == null ? child : rest.read(key, child);
    }

    /** {@code value} with {@code replacement} at this path, or null where the path leads nowhere in it. */
    public @Nullable Node write(Key parent, Node value, Node replacement) {
        Key key = childOf(parent);
        if (key == null) {
            return null;
        }
        if (parent.type == Key.GROUP) {
            Node child = writeRest(key, key.in(value), replacement);
            return child == null ? null : value.with(step, child);
        }
        int index = index();
        Node[] items = new Node[value.size()];
        for (int i = 0; i < items.length; i++) {
            Node item = index < 0 || index == i ? writeRest(key, value.at(i), replacement) : value.at(i);
            if (item == null) {
                return null;
            }
            items[i] = item;
        }
        return Math.max(0, index) < items.length ? Node.list(items) : null;
    }

    private @Nullable Node writeRest(Key key, Node value, Node replacement) {
        return rest == null ? replacement : rest.write(key, value, replacement);
    }

    /** The step as an index: -1 for a star, and less for a word. */
    private int index() {
        int index = 0;
        for (int i = 0; i < step.length(); i++) {
            int digit = step.charAt(i) - '0';
            if (digit < 0 || digit > 9 || i > 6) {
                return step.equals("*") ? -1 : -2;
            }
            index = index * 10 + digit;
        }
        return index;
    }

    private static boolean isSeparator(char character) {
        return character == '.' || character == '[' || character == ']';
    }
}
