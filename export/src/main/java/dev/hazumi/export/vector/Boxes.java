package dev.hazumi.export.vector;

import dev.hazumi.core.look.Shape;

/** Tells when shading lies on the very outline of the colour under it, so that a format can give both one shape. */
final class Boxes {
    private Boxes() {}

    static boolean coincide(Shape.Box one, Shape.Box other) {
        return one.x() == other.x()
                && one.y() == other.y()
                && one.halfWidth() == other.halfWidth()
                && one.halfHeight() == other.halfHeight()
                && one.corner() == other.corner()
                && one.stroke() == other.stroke();
    }
}
