package dev.hazumi.core.math;

/**
 * Functions built from + − × ÷ and sqrt alone. Those five give the same bits on every JVM and in every browser, which
 * the platforms' own trigonometry and exponentials do not. Each is good to about 1e-12.
 */
public final class Portable {
    public static final double TURN = 2 * Math.PI;

    /**
     * The first value for a field that hot code uses. A browser takes a field that starts as plain 0 for an integer,
     * and at its first fraction has to lay every such object out again and compile that code afresh.
     */
    public static final double FRACTIONAL_ZERO = -0.0;

    private Portable() {}

    public static double sin(double angle) {
        double x = angle - TURN * Math.floor(angle / TURN + 0.5);
        double series = 1;
        for (int n = 28; n > 0; n -= 2) {
            series = 1 - series * (x * x / (n * (n + 1)));
        }
        return x * series;
    }

    public static double cos(double angle) {
        return sin(angle + Math.PI / 2);
    }

    /** e to the power of {@code exponent}, which is at most 700. */
    public static double exp(double exponent) {
        double x = Math.max(-800, exponent) / 1024;
        double series = 1;
        for (int n = 18; n > 0; n--) {
            series = 1 + series * x / n;
        }
        for (int i = 0; i < 10; i++) {
            series *= series;
        }
        return series;
    }

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    public static double clamp(double value, double low, double high) {
        return value < low ? low : value > high ? high : value;
    }

    /** The greater of a finite value and zero, without a branch for the processor to mispredict. */
    public static double positive(double value) {
        return 0.5 * (value + Math.abs(value));
    }

    /** {@code value} wrapped into 0 up to {@code period}, negative values too. */
    public static double wrap(double value, double period) {
        double wrapped = value - period * Math.floor(value / period);
        return wrapped < 0 || wrapped >= period ? 0 : wrapped;
    }

    public static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }

    /** Eases from 0 to 1, flat at both ends and beyond them. */
    public static double smooth(double share) {
        double x = clamp(share, 0, 1);
        return x * x * (3 - 2 * x);
    }
}
