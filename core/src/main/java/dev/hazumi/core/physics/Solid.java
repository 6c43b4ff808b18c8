package dev.hazumi.core.physics;

import dev.hazumi.core.math.Bounds;

/** Something that balls cannot enter and cannot move: a wall, an obstacle or a piece of a container. */
public abstract class Solid {
    /** NaN where the ball's own applies. */
    public double restitution = Double.NaN;

    public double friction = Double.NaN;

    // Results of the last call of distance(): the unit normal out of the surface, and the surface's velocity.
    public double normalX;
    public double normalY;
    public double velocityX;
    public double velocityY;

    /** The distance from the surface to a point at a time, in px; negative inside. */
    public abstract double distance(double x, double y, double time);

    /** A rectangle that holds the solid wherever it moves. */
    public abstract Bounds bounds();

    /** The greatest speed of any of its points, px/s. */
    public double topSpeed() {
        return 0;
    }

    /** Whether it stands still and lies wholly behind each of its tangents, which makes a sweep exact and cheap. */
    public boolean isStillAndConvex() {
        return true;
    }

    /** How long a ball at the last distance can go on unwatched, where the tangent alone would allow {@code wait}. */
    double safeWait(double wait, double gap, double closing, double radius, double speed, double acceleration) {
        return wait;
    }
}
