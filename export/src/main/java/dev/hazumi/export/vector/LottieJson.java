package dev.hazumi.export.vector;

import dev.hazumi.core.scene.Node;
import dev.hazumi.export.vector.fit.Decimals;
import java.util.List;

/** The small values that all of a Lottie file is made of. */
final class LottieJson {
    static final Node ORIGIN = fixed(0, 0, 0);
    static final Node ZERO = fixed(0, 0);
    static final Node FULL_SIZE = fixed(0, 100, 100);
    static final Node OPAQUE = fixed(0, 100);

    private LottieJson() {}

    static Node object(String name, Node value) {
        return Node.EMPTY_OBJECT.with(name, value);
    }

    /** A shape or a style of the type with these two letters. */
    static Node typed(String type) {
        return object("ty", Node.of(type));
    }

    static Node list(List<Node> items) {
        return Node.list(items.toArray(new Node[0]));
    }

    static Node number(int decimals, double value) {
        return Node.of(Decimals.round(value, decimals));
    }

    static Node numbers(int decimals, double... values) {
        Node[] items = new Node[values.length];
        for (int i = 0; i < items.length; i++) {
            items[i] = number(decimals, values[i]);
        }
        return Node.list(items);
    }

    /** A property that never changes. */
    static Node fixed(int decimals, double... value) {
        return fixed(value.length == 1 ? number(decimals, value[0]) : numbers(decimals, value));
    }

    static Node fixed(Node value) {
        return object("a", Node.of(0)).with("k", value);
    }
}
