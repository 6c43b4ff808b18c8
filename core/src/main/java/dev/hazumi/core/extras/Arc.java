package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.RestlessSolid;
import java.util.List;

/** A bent bar with round ends: a ring, or a round corner. */
final class Arc extends RestlessSolid {
    private final Point centre;
    private final Point from;
    private final Point apex;
    private final Point to;
    private final double halfThickness;
    private final double radius;
    /** How far the ends are {@link #along}; it is negative beyond a half circle. */
    private final double chord;
    /** Of the way round the centre at the last distance, 1/px: none outside, and unknown beyond the ends. */
    private double curvature;

    /** The apex is the corner that it rounds, or the bottom of a ring. */
    Arc(Point centre, Point from, Point apex, Point to, double halfThickness) {
        this.centre = centre;
        this.from = from;
        this.apex = apex;
        this.to = to;
        this.halfThickness = halfThickness;
        radius = centre.distanceTo(from);
        chord = along(from.x(), from.y());
    }

    @Override
    public double distance(double x, double y, double time) {
        double dx = x - centre.x();
        double dy = y - centre.y();
        double length = Portable.length(dx, dy);
        if (along(x, y) * radius > length * chord) {
            // A point on the very line leaves inwards.
            double outward = length > radius ? 1 : -1;
            curvature = length < radius ? 1 / length : 0;
            normalX = outward * dx / length;
            normalY = outward * dy / length;
            return outward * (length - radius) - halfThickness;
        }
        Point end = dx * (to.x() - from.x()) + dy * (to.y() - from.y()) > 0 ? to : from;
        // A point on the very end leaves upwards.
        dx = x - end.x();
        dy = y - end.y() - Point.TINY;
        length = Portable.length(dx, dy);
        curvature = Double.POSITIVE_INFINITY;
        normalX = dx / length;
        normalY = dy / length;
        return length - halfThickness;
    }

    @Override
    public Bounds bounds() {
        return chord > 0 ? Point.around(halfThickness, from, apex, to) : Point.around(halfThickness + radius, centre);
    }

    @Override
    public double bend(double speed) {
        return curvature * speed * speed;
    }

    /** Whether a point lies between the arc and its chord. */
    boolean encloses(double x, double y) {
        return along(x, y) > chord && Portable.length(x - centre.x(), y - centre.y()) < radius;
    }

    /** Adds points between its ends, close enough to look round. */
    void trace(List<Point> line) {
        // The start, turned a quarter clockwise, gives the sine of the angle to the apex as the chord gives its cosine.
        Point aside = from.turnedAbout(centre, Portable.TURN / 4);
        double half = Math.atan2(along(aside.x(), aside.y()), chord);
        int steps = (int) Math.min(360, 2 + 3 * Math.abs(half) * Math.sqrt(radius));
        for (int i = 1; i < steps; i++) {
            line.add(from.turnedAbout(centre, 2 * half * i / steps));
        }
    }

    /** How far a point lies from the centre in the direction of the apex, times the apex's own distance. */
    private double along(double x, double y) {
        return (x - centre.x()) * (apex.x() - centre.x()) + (y - centre.y()) * (apex.y() - centre.y());
    }
}
