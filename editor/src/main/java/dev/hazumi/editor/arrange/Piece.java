package dev.hazumi.editor.arrange;

import dev.hazumi.core.extras.Move;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.ShapeKeys;
import dev.hazumi.editor.document.Edits;
import dev.hazumi.editor.text.Nodes;
import java.util.List;

/**
 * A ball, a group, an obstacle or the container, as it stands at the start. Its methods return the changed scene.
 *
 * @param place the key that says where it is, and {@code value} what that key has or would have
 * @param bounds around it as it is written, before its {@link #angle} turns it
 */
public record Piece(Node root, String path, Key place, Node value, Bounds bounds) {
    /** Whether it is one round thing, which a grip on its edge resizes. */
    public boolean isRound() {
        return value.size() == 2 && !Shapes.isPointList(value) && bounds.width() <= 2.001 * radius();
    }

    public boolean isBalls() {
        return path.startsWith(BallKeys.BALLS.name);
    }

    /** Radians clockwise. */
    public double angle() {
        return start().angle;
    }

    /** Its bounds on the stage, which are still to be turned by its angle around their own middle. */
    public Bounds outline() {
        Node middle = turn().of(bounds.x(0.5), bounds.y(0.5));
        double dx = middle.numberAt(0) - bounds.x(0.5);
        double dy = middle.numberAt(1) - bounds.y(0.5);
        return new Bounds(bounds.left() + dx, bounds.top() + dy, bounds.right() + dx, bounds.bottom() + dy);
    }

    /** The points of the stage at which it can be reshaped. */
    public Node grips() {
        Node grips = Shapes.isPointList(value)
                ? value
                : Node.list(Node.numbers(bounds.right(), value.size() == 4 ? bounds.bottom() : bounds.y(0.5)));
        Turn turn = turn();
        for (int i = 0; i < grips.size(); i++) {
            grips = grips.with(i, turn.of(grips.at(i).numberAt(0), grips.at(i).numberAt(1)));
        }
        return grips;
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

    /** With one of its grips dragged this far across the stage. */
    public Node reshaped(int grip, double stageDx, double stageDy) {
        Node drag = turn().reversed().ofVector(stageDx, stageDy);
        double dx = drag.numberAt(0);
        double dy = drag.numberAt(1);
        if (Shapes.isPointList(value)) {
            return heldInPlace(value.with(grip, Shapes.shifted(value.at(grip), dx, dy, Shapes.grain(root))));
        }
        if (value.size() == 4) {
            return heldInPlace(widened(dx, dy));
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
            return heldInPlace(widened((factor - 1) * bounds.width(), (factor - 1) * bounds.height()));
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

    Turn turn() {
        Node pivot = pivot().or(Node.numbers(bounds.x(0.5), bounds.y(0.5)));
        Move start = start();
        return new Turn(start.angle, pivot.numberAt(0), pivot.numberAt(1), start.x, start.y);
    }

    private Move start() {
        return new Move(Edits.get(root, path));
    }

    private Node pivot() {
        return ShapeKeys.PIVOT.in(ShapeKeys.MOVE.in(Edits.get(root, path)));
    }

    private Node widened(double dx, double dy) {
        return value.with(2, length(value.numberAt(2) + dx)).with(3, length(value.numberAt(3) + dy));
    }

    /** A shape that turns around its middle would swing as that shifts, so it is moved back by as much. */
    private Node heldInPlace(Node reshaped) {
        if (angle() == 0 || pivot().isOn()) {
            return placed(reshaped);
        }
        Bounds now = Shapes.bounds(reshaped, 0);
        double dx = now.x(0.5) - bounds.x(0.5);
        double dy = now.y(0.5) - bounds.y(0.5);
        Node turned = turn().ofVector(dx, dy);
        return placed(Shapes.shifted(reshaped, turned.numberAt(0) - dx, turned.numberAt(1) - dy, Shapes.grain(root)));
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
