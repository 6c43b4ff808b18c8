package dev.hazumi.core.extras;

import java.util.Arrays;

/** Gathers the points of a path, as seen from an art's origin. */
final class Polyline {
    private final double originX;
    private final double originY;
    private double[] points = new double[16];
    private int size;

    Polyline(double originX, double originY) {
        this.originX = originX;
        this.originY = originY;
    }

    void add(double x, double y) {
        if (size == points.length) {
            points = Arrays.copyOf(points, 2 * size);
        }
        points[size++] = x - originX;
        points[size++] = y - originY;
    }

    /** The points so far, after which it is empty again. */
    double[] take() {
        double[] taken = Arrays.copyOf(points, size);
        size = 0;
        return taken;
    }
}
