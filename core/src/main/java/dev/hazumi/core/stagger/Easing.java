package dev.hazumi.core.stagger;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;

/** The curve of CSS {@code cubic-bezier(x1, y1, x2, y2)}. */
public record Easing(double x1, double y1, double x2, double y2) {
    /** A vertical tangent has no finite slope, so slopes are held within this. */
    public static final double STEEPEST = 12;

    /** Halving is slower than Newton's method, but cannot fail where the curve is flat or steep. */
    private static final int HALVINGS = 48;

    public static Easing of(Node numbers) {
        return new Easing(numbers.numberAt(0), numbers.numberAt(1), numbers.numberAt(2), numbers.numberAt(3));
    }

    /** The progress at a share of the time from 0 to 1. */
    public double at(double time) {
        return time <= 0 ? 0 : time >= 1 ? 1 : position(y1, y2, parameter(time));
    }

    /**
     * Progress per share of time. It is read just short of either end, so where a control point sits on an end the
     * slope there comes from the one before it.
     */
    public double slope(double time) {
        double t = time < 1 ? parameter(time) : 1 - 1e-15;
        double rise = rate(y1, y2, t);
        return rise == 0 ? 0 : Portable.clamp(rise / Math.abs(rate(x1, x2, t)), -STEEPEST, STEEPEST);
    }

    private double parameter(double time) {
        double t = 0.5;
        double stride = 0.25;
        for (int i = 0; i < HALVINGS; i++) {
            t += position(x1, x2, t) < time ? stride : -stride;
            stride /= 2;
        }
        return t;
    }

    private static double position(double first, double second, double t) {
        return 3 * t * (1 - t) * ((1 - t) * first + t * second) + t * t * t;
    }

    private static double rate(double first, double second, double t) {
        return (1 - t) * (1 - t) * first + 2 * t * (1 - t) * (second - first) + t * t * (1 - second);
    }
}
