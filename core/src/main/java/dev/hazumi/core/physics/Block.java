package dev.hazumi.core.physics;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;

/** A rectangle at any angle, grown by a radius. A circle, a segment, a rounded box and a wall are each one of these. */
public final class Block extends Solid {
    private final double centreX;
    private final double centreY;
    private final double axisX;
    private final double axisY;
    private final double halfLength;
    private final double halfBreadth;
    private final double rounding;

    /** The rectangle runs from one point to the other, and reaches {@code halfBreadth} to both sides of that line. */
    public Block(double fromX, double fromY, double toX, double toY, double halfBreadth, double rounding) {
        double length = Portable.length(toX - fromX, toY - fromY);
        centreX = (fromX + toX) / 2;
        centreY = (fromY + toY) / 2;
        axisX = length > 0 ? (toX - fromX) / length : 1;
        axisY = length > 0 ? (toY - fromY) / length : 0;
        halfLength = length / 2;
        this.halfBreadth = halfBreadth;
        this.rounding = rounding;
    }

    /** An upright box that fills the bounds, with corners of this radius. */
    public static Block upright(Bounds box, double corner) {
        double middle = box.y(0.5);
        return new Block(box.left() + corner, middle, box.right() - corner, middle, box.height() / 2 - corner, corner);
    }

    @Override
    public double distance(double x, double y, double time) {
        double along = (x - centreX) * axisX + (y - centreY) * axisY;
        double across = (y - centreY) * axisX - (x - centreX) * axisY;
        double beyondEnd = Math.abs(along) - halfLength;
        double beyondSide = Math.abs(across) - halfBreadth;
        double endward = Portable.positive(beyondEnd);
        double sideward = Portable.positive(beyondSide);
        double distance = Portable.length(endward, sideward);
        if (distance > 0) {
            endward /= distance;
            sideward /= distance;
        } else {
            distance = Math.max(beyondEnd, beyondSide);
            endward = beyondEnd > beyondSide ? 1 : 0;
            sideward = 1 - endward;
        }
        // A point on the very centre line leaves upwards.
        endward *= 1 - 2 * (along < 0 ? 1 : 0);
        sideward *= 2 * (across > 0 ? 1 : 0) - 1;
        normalX = endward * axisX - sideward * axisY;
        normalY = endward * axisY + sideward * axisX;
        return distance - rounding;
    }

    @Override
    public Bounds bounds() {
        double reachX = Math.abs(axisX) * halfLength + Math.abs(axisY) * halfBreadth + rounding;
        double reachY = Math.abs(axisY) * halfLength + Math.abs(axisX) * halfBreadth + rounding;
        return new Bounds(centreX - reachX, centreY - reachY, centreX + reachX, centreY + reachY);
    }
}
