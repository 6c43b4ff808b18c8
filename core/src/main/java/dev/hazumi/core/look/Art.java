package dev.hazumi.core.look;

/**
 * A drawing that never changes: shapes from back to front. Items share arts, so a painter can render each once and
 * keep it by identity.
 */
public final class Art {
    /** How far the drawing reaches from its origin, strokes included. */
    public final double halfWidth;

    public final double halfHeight;
    public final Shape[] shapes;

    public Art(double halfWidth, double halfHeight, Shape... shapes) {
        this.halfWidth = halfWidth;
        this.halfHeight = halfHeight;
        this.shapes = shapes;
    }
}
