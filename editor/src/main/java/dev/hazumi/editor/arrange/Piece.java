package dev.hazumi.editor.arrange;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.document.Edits;
import dev.hazumi.editor.text.Nodes;
import java.util.List;

/**
 * A ball, a group, an obstacle or the container, as it stands at the start. Its methods return the changed scene.
 *
 * @param place the key that says where it is, and {@code value} what that key has or would have
 */
public record Piece(Node root, String path, Key place, Node value, Bounds bounds) {
    /** Whether it is one round thing, which a grip on its edge resizes. */
    public boolean isRound() {
        return value.size() == 2 && !Shapes.isPointList(value) && bounds.width() <= 2.001 * radius();
    }

    public boolean isBalls() {
        return path.startsWith(BallKeys.BALLS.name);
    }

    /** The points at which it can be reshaped. */
    public Node grips() {
        if (Shapes.isPointList(value)) {
            return value;
        }
        return Node.list(Node.numbers(bounds.right(), value.size() == 4 ? bounds.bottom() : bounds.y(0.5)));
    }

    public Node moved(double dx, double dy) {
        Node moved = placed(Shapes.shifted(value, dx, dy, Shapes.grain(root)));
        for (String tied : List.of(".move.pivot", ".tether.anchor")) {
            Node point = Edits.get(root, path + tied);
            moved = point.isOn()
                    ? Edits.set(moved, path + tied, Shapes.shifted(point, dx, dy, Shapes.grain(root)))
                    : moved;
        }
        return moved;
    }

    /** With one of its grips dragged this far. */
    public Node reshaped(int grip, double dx, double dy) {
        if (Shapes.isPointList(value)) {
            return placed(value.with(grip, Shapes.shifted(value.at(grip), dx, dy, Shapes.grain(root))));
        }
        if (value.size() == 4) {
            return placed(value.with(2, length(value.numberAt(2) + dx)).with(3, length(value.numberAt(3) + dy)));
        }
        return withRadius(radius() * (1 + 2 * dx / Math.max(2 * radius(), bounds.width())));
    }

    /** Larger with 1 and smaller with -1. Of a group, it is the balls that change. */
    public Node grown(int direction) {
        double factor = Math.pow(1.1, direction);
        if (isBalls() || isRound()) {
            return withRadius(radius() + direction * Math.max(Shapes.grain(root), 0.1 * radius()));
        }
        if (!Shapes.isPointList(value)) {
            return reshaped(0, (factor - 1) * bounds.width(), (factor - 1) * bounds.height());
        }
        Node points = value;
        for (int i = 0; i < value.size(); i++) {
            double dx = (value.at(i).numberAt(0) - bounds.x(0.5)) * (factor - 1);
            double dy = (value.at(i).numberAt(1) - bounds.y(0.5)) * (factor - 1);
            points = points.with(i, Shapes.shifted(value.at(i), dx, dy, Shapes.grain(root)));
        }
        return placed(points);
    }

    public Node removed() {
        return Edits.remove(root, path);
    }

    private double radius() {
        return Edits.get(root, path + ".radius").number();
    }

    private Node withRadius(double radius) {
        // A single ball stays where the seed had put it.
        Node pinned = isRound() ? placed(Shapes.shifted(value, 0, 0, Shapes.grain(root) / 100)) : root;
        return Edits.set(pinned, path + ".radius", length(radius));
    }

    private Node length(double wanted) {
        double grain = Shapes.grain(root);
        return Node.of(Math.max(Math.max(grain, Limits.LEAST_RADIUS), Nodes.rounded(wanted, grain)));
    }

    private Node placed(Node where) {
        return Edits.set(root, path + "." + place.name, where);
    }
}
