package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;

/** A place in scene px. Each operation makes a new one, so what runs at every step works with bare numbers. */
record Point(double x, double y) {
    /** Added to a length, it changes none but 0, and makes dividing by that harmless. */
    static final double TINY = 1e-99;

    static Point of(Node pair) {
        return new Point(pair.numberAt(0), pair.numberAt(1));
    }

    /** The smallest rectangle that keeps this far from all the points. */
    static Bounds around(double margin, Point... points) {
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Point point : points) {
            left = Math.min(left, point.x - margin);
            top = Math.min(top, point.y - margin);
            right = Math.max(right, point.x + margin);
            bottom = Math.max(bottom, point.y + margin);
        }
        return new Bounds(left, top, right, bottom);
    }

    double distanceTo(Point other) {
        return Portable.length(other.x - x, other.y - y);
    }

    /** The point that lies this far along the line to another, or beyond it. */
    Point toward(Point other, double distance) {
        double share = distance / (distanceTo(other) + TINY);
        return new Point(Portable.mix(x, other.x, share), Portable.mix(y, other.y, share));
    }

    /** By radians clockwise. */
    Point turnedAbout(Point centre, double angle) {
        double cos = Portable.cos(angle);
        double sin = Portable.sin(angle);
        double dx = x - centre.x;
        double dy = y - centre.y;
        return new Point(centre.x + dx * cos - dy * sin, centre.y + dy * cos + dx * sin);
    }

    /** A point of a circle around this one, by radians clockwise from its top. */
    Point onCircle(double radius, double angle) {
        return new Point(x, y - radius).turnedAbout(this, angle);
    }
}
