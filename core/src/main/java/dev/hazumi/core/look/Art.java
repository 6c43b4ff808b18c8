package dev.hazumi.core.look;

import dev.hazumi.core.math.Portable;

/**
 * A drawing that never changes: shapes from back to front. Items share arts, so a painter can render each once and
 * keep it by identity.
 */
public final class Art {
    /** How far the drawing reaches from its origin, strokes included. */
    public final double halfWidth;

    public final double halfHeight;
    public final Shape[] shapes;

    /** How far it reaches however it is turned. */
    final double reach;

    public Art(double halfWidth, double halfHeight, Shape... shapes) {
        this.halfWidth = halfWidth;
        this.halfHeight = halfHeight;
        this.shapes = shapes;
        reach = Portable.length(halfWidth, halfHeight);
    }
}
