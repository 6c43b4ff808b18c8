package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.RestlessSolid;

/** A bent bar with round ends: a ring, or a round corner. */
final class Arc extends RestlessSolid {
    private final double centreX;
    private final double centreY;
    private final double radius;
    // The unit vector from the centre to the arc's middle.
    private final double middleX;
    private final double middleY;
    // Of the angle from the arc's start to its middle, clockwise.
    private final double cos;
    private final double sin;
    private final double halfThickness;
    /** Of the way round the centre at the last distance, 1/px: none outside, and unknown beyond the ends. */
    private double curvature;

    /** An arc that runs from a point to its mirror image, through the direction of a unit vector. */
    Arc(double centreX, double centreY, double fromX, double fromY, double middleX, double middleY, double thickness) {
        this.centreX = centreX;
        this.centreY = centreY;
        this.middleX = middleX;
        this.middleY = middleY;
        radius = Portable.length(fromX - centreX, fromY - centreY);
        cos = Portable.clamp(along(fromX, fromY) / radius, -1, 1);
        sin = -across(fromX, fromY) / radius;
        halfThickness = thickness / 2;
    }

    @Override
    public double distance(double x, double y, double time) {
        double along = along(x, y);
        double across = across(x, y);
        double length = Portable.length(along, across);
        boolean facing = length > 0 && along >= length * cos;
        curvature = !facing ? Double.POSITIVE_INFINITY : length < radius ? 1 / length : 0;
        double toAlong = along - radius * (facing ? along / length : cos);
        double toAcross = across - radius * (facing ? across / length : across < 0 ? -Math.abs(sin) : Math.abs(sin));
        double distance = Portable.length(toAlong, toAcross);
        // A point on the very line leaves inwards.
        double unitAlong = distance > 0 ? toAlong / distance : -along / radius;
        double unitAcross = distance > 0 ? toAcross / distance : -across / radius;
        normalX = unitAlong * middleX - unitAcross * middleY;
        normalY = unitAlong * middleY + unitAcross * middleX;
        return distance - halfThickness;
    }

    @Override
    public Bounds bounds() {
        // Up to a half circle, the circle around its chord holds it.
        double out = radius * Math.max(0, cos);
        double reach = radius * (cos > 0 ? Math.abs(sin) : 1) + halfThickness;
        double x = centreX + middleX * out;
        double y = centreY + middleY * out;
        return new Bounds(x - reach, y - reach, x + reach, y + reach);
    }

    @Override
    public double bend(double speed) {
        return curvature * speed * speed;
    }

    /** Whether a point lies between the arc and its chord. */
    boolean encloses(double x, double y) {
        return along(x, y) > radius * cos && Portable.length(x - centreX, y - centreY) < radius;
    }

    /** Adds points along it, close enough to look round. */
    void trace(Polyline line) {
        double half = Math.acos(cos) * (sin < -1e-9 ? -1 : 1);
        int steps = (int) Math.min(360, 2 + 3 * Math.abs(half) * Math.sqrt(radius));
        for (int i = 0; i <= steps; i++) {
            double angle = Math.atan2(middleY, middleX) + half * (2.0 * i / steps - 1);
            line.add(centreX + radius * Math.cos(angle), centreY + radius * Math.sin(angle));
        }
    }

    private double along(double x, double y) {
        return (x - centreX) * middleX + (y - centreY) * middleY;
    }

    private double across(double x, double y) {
        return (y - centreY) * middleX - (x - centreX) * middleY;
    }
}
