package dev.hazumi.editor.arrange;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.ShapeKeys;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.editor.text.Nodes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The geometry of an obstacle's or a container's entry. */
public final class Shapes {
    /** An entry has exactly one of these. */
    public static final List<Key> KEYS =
            List.of(StageKeys.SEGMENT, StageKeys.CIRCLE, ShapeKeys.RING, ShapeKeys.BOX, ShapeKeys.POLYGON);

    private Shapes() {}

    public static @Nullable Key keyOf(Node entry) {
        for (Key key : KEYS) {
            if (key.isOnIn(entry)) {
                return key;
            }
        }
        return null;
    }

    /** What the stage's tools call it. */
    public static String nameOf(Key shape) {
        return shape.name.equals(StageKeys.SEGMENT.name)
                ? "bar"
                : shape.name.equals(StageKeys.CIRCLE.name) ? "peg" : shape.name;
    }

    /** Whether a key does anything for this shape; only those that are known not to are left out. */
    public static boolean uses(Key shape, Key key) {
        String unused = switch (shape.name) {
            case "segment" -> " radius sides corner gap hollow open fill ";
            case "circle" -> " gap ";
            case "ring" -> " hollow ";
            default -> " radius sides gap ";
        };
        return KEYS.contains(key) ? key.name.equals(shape.name) : !unused.contains(" " + key.name + " ");
    }

    static boolean isPointList(Node value) {
        return value.at(0).kind() == Node.LIST;
    }

    /** Around a list of points, a rectangle, or a centre with this radius. */
    static Bounds bounds(Node value, double radius) {
        if (!isPointList(value)) {
            return value.size() == 4 ? StageKeys.boundsOf(value) : around(value.numberAt(0), value.numberAt(1), radius);
        }
        Bounds bounds = bounds(value.at(0), 0);
        for (int i = 1; i < value.size(); i++) {
            bounds = union(bounds, bounds(value.at(i), 0));
        }
        return bounds;
    }

    static Bounds around(double x, double y, double radius) {
        return new Bounds(x - radius, y - radius, x + radius, y + radius);
    }

    static Bounds union(Bounds a, Bounds b) {
        return new Bounds(
                Math.min(a.left(), b.left()),
                Math.min(a.top(), b.top()),
                Math.max(a.right(), b.right()),
                Math.max(a.bottom(), b.bottom()));
    }

    /** A point, a rectangle or a list of points, moved. */
    static Node shifted(Node value, double dx, double dy, double grain) {
        if (!isPointList(value)) {
            return value.with(0, Node.of(Nodes.rounded(value.numberAt(0) + dx, grain)))
                    .with(1, Node.of(Nodes.rounded(value.numberAt(1) + dy, grain)));
        }
        Node points = value;
        for (int i = 0; i < value.size(); i++) {
            points = points.with(i, shifted(value.at(i), dx, dy, grain));
        }
        return points;
    }

    static double distanceToSegment(Node ends, double x, double y) {
        double fromX = ends.at(0).numberAt(0);
        double fromY = ends.at(0).numberAt(1);
        double alongX = ends.at(1).numberAt(0) - fromX;
        double alongY = ends.at(1).numberAt(1) - fromY;
        double share = ((x - fromX) * alongX + (y - fromY) * alongY) / (alongX * alongX + alongY * alongY + 1e-12);
        share = Portable.clamp(share, 0, 1);
        return Portable.length(x - fromX - share * alongX, y - fromY - share * alongY);
    }

    /** What places are rounded to: a whole px at the usual size, and finer in a tiny scene. */
    static double grain(Node root) {
        return Math.min(
                1, Math.pow(10, Math.floor(Math.log10(StageKeys.extent(root).width() / 100))));
    }
}
