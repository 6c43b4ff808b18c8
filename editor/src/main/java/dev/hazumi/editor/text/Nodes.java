package dev.hazumi.editor.text;

import dev.hazumi.core.scene.Node;
import java.util.function.UnaryOperator;

/** What the editor needs of values beyond core's own. */
public final class Nodes {
    private Nodes() {}

    /** Whether two values say the same; the order of keys does not count. */
    public static boolean same(Node a, Node b) {
        boolean same = a.kind() == b.kind()
                && a.size() == b.size()
                && a.text().equals(b.text())
                && (a.number() == b.number() || Double.isNaN(a.number()));
        for (int i = 0; same && i < a.size(); i++) {
            same = same(a.at(i), a.kind() == Node.LIST ? b.at(i) : b.get(a.nameAt(i)));
        }
        return same;
    }

    /** The value with every text in it changed. */
    public static Node mapTexts(Node value, UnaryOperator<String> change) {
        if (value.kind() < Node.LIST) {
            return value.kind() == Node.TEXT ? Node.of(change.apply(value.text())) : value;
        }
        Node[] items = new Node[value.size()];
        String[] names = new String[value.kind() == Node.OBJECT ? items.length : 0];
        for (int i = 0; i < items.length; i++) {
            items[i] = mapTexts(value.at(i), change);
        }
        for (int i = 0; i < names.length; i++) {
            names[i] = value.nameAt(i);
        }
        return value.kind() == Node.LIST ? Node.list(items) : Node.object(names, items);
    }

    /** A number rounded to a multiple of {@code step}, which is whole or a power of ten. */
    public static double rounded(double number, double step) {
        return 0.0 + (step < 1 ? Math.rint(number / step) / Math.rint(1 / step) : Math.rint(number / step) * step);
    }
}
