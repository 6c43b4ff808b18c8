package dev.hazumi.core.extras;

import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Block;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way round of arcs and straight sides, of which some may be open. A ring is one arc, with its gap as a side. */
final class Outline {
    /** A line without thickness still shows this wide, px. */
    static final double HAIRLINE = 0.5;

    /** One for each arc and each side that is not open, so that a ball in a hollow meets both its faces. */
    final List<Solid> solids = new ArrayList<>();

    private final List<Edge> edges = new ArrayList<>();
    private final Bands<Edge> bands;
    private final double halfThickness;
    /** The number of the edge after the last open one; 0 where none is open. */
    private int start;

    /** Without a solid, it is an open side. */
    private record Edge(Point from, Point to, @Nullable Solid solid) {}

    /** The bounds hold all of it. */
    Outline(Bounds bounds, int corners, double halfThickness) {
        bands = new Bands<>(bounds, corners + 1);
        this.halfThickness = halfThickness;
    }

    void addRing(Point centre, double radius, double gap) {
        Point from = centre.onCircle(radius, gap / 2);
        Point to = centre.onCircle(radius, -gap / 2);
        add(from, to, new Arc(centre, from, centre.onCircle(-radius, 0), to, halfThickness));
        if (gap > 0) {
            add(to, from, null);
        }
    }

    /** Side i leads from corner i to the next. */
    void addPolygon(Point[] corners, boolean[] open, double rounding) {
        for (int i = 0; i < corners.length; i++) {
            Edge corner = corner(corners, open, i, rounding);
            Point from = corner.to;
            Point to = corner(corners, open, (i + 1) % corners.length, rounding).from;
            if (corner.solid != null) {
                add(corner.from, from, corner.solid);
            }
            add(from, to, open[i] ? null : new Block(from.x(), from.y(), to.x(), to.y(), 0, halfThickness));
        }
    }

    boolean isClosed() {
        return start == 0;
    }

    /** Whether a point is inside, with open sides counting as shut. */
    boolean contains(double x, double y) {
        boolean inside = false;
        List<Edge> level = bands.at(y);
        for (int i = 0; i < level.size(); i++) {
            Edge edge = level.get(i);
            // Each edge that a ray to the right crosses changes sides, and so does the bulge of an arc.
            double share = (y - edge.from.y()) / (edge.to.y() - edge.from.y());
            inside ^= (edge.from.y() > y) != (edge.to.y() > y) && x < Portable.mix(edge.from.x(), edge.to.x(), share);
            inside ^= edge.solid instanceof Arc arc && arc.encloses(x, y);
        }
        return inside;
    }

    /** The inside, where it has a fill, and over it a line for each stretch between open sides. */
    Shape[] shapes(Point origin, Node fill, Paint ink) {
        Shape[] shapes = new Shape[edges.size() + 1];
        int count = fill.isOn() ? 1 : 0;
        List<Point> line = new ArrayList<>();
        int drawn = 0;
        for (int i = 0; i <= edges.size(); i++) {
            Edge edge = edges.get((start + i) % edges.size());
            line.add(edge.from);
            if (edge.solid == null || i == edges.size()) {
                if (line.size() > drawn + 1) {
                    shapes[count++] = path(line, drawn, origin, ink, Math.max(HAIRLINE, 2 * halfThickness));
                }
                drawn = line.size();
            } else if (edge.solid instanceof Arc arc) {
                arc.trace(line);
            }
        }
        if (fill.isOn()) {
            shapes[0] = path(line, 0, origin, new Paint.Color(fill.text()), 0);
        }
        return Arrays.copyOf(shapes, count);
    }

    private static Shape path(List<Point> line, int first, Point origin, Paint paint, double stroke) {
        double[] points = new double[2 * (line.size() - first)];
        for (int i = 0; i < points.length; i += 2) {
            Point point = line.get(first + i / 2);
            points[i] = point.x() - origin.x();
            points[i + 1] = point.y() - origin.y();
        }
        return new Shape.Path(points, paint, stroke);
    }

    private void add(Point from, Point to, @Nullable Solid solid) {
        Edge edge = new Edge(from, to, solid);
        edges.add(edge);
        bands.add(edge, solid instanceof Arc ? solid.bounds() : Point.around(0, from, to));
        if (solid == null) {
            start = edges.size();
        } else {
            solids.add(solid);
        }
    }

    /** A corner is rounded as far as its sides leave room. Beside an open side it stays a point, without a solid. */
    private Edge corner(Point[] corners, boolean[] open, int i, double rounding) {
        int previous = (i + corners.length - 1) % corners.length;
        Point before = corners[previous];
        Point corner = corners[i];
        Point after = corners[(i + 1) % corners.length];
        Point back = corner.toward(before, 1);
        Point on = corner.toward(after, 1);
        // Of half the angle between the two sides.
        double sin = back.distanceTo(on) / 2;
        Point between = back.toward(on, sin);
        double cos = corner.distanceTo(between);
        double cut = Math.min(rounding * cos / sin, Math.min(corner.distanceTo(before), corner.distanceTo(after)) / 2);
        if (!open[previous] && !open[i] && Math.min(cut, Math.min(cos, sin)) > 1e-3) {
            Point from = corner.toward(before, cut);
            Point to = corner.toward(after, cut);
            return new Edge(from, to, new Arc(corner.toward(between, cut / cos), from, corner, to, halfThickness));
        }
        return new Edge(corner, corner, null);
    }
}
