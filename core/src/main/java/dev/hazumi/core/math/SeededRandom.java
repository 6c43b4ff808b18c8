package dev.hazumi.core.math;

/** A counter run through a 32-bit hash: the same numbers on every platform, and no {@code long} for the browser. */
public final class SeededRandom {
    private static final int GOLDEN_RATIO = 0x9e3779b9;

    private final int start;
    private int drawn;

    /** Each {@code stream} of a seed is independent, so one part's draws never shift another's. */
    public SeededRandom(int seed, int stream) {
        start = mix(seed) + stream * GOLDEN_RATIO;
    }

    /** From 0 up to, but not including, 1. */
    public double next() {
        return at(++drawn);
    }

    /** The number that the nth call of {@link #next} gives, counting from 1. */
    public double at(int n) {
        return single(start, n);
    }

    /** One number of a stream, without a generator. */
    public static double single(int seed, int stream) {
        return (mix(mix(seed) + stream * GOLDEN_RATIO) >>> 1) / 2147483648.0;
    }

    public double between(double low, double high) {
        return low + (high - low) * next();
    }

    public double angle() {
        return next() * Portable.TURN;
    }

    private static int mix(int value) {
        int bits = (value ^ (value >>> 16)) * 0x21f0aaad;
        bits = (bits ^ (bits >>> 15)) * 0x735a2d97;
        return bits ^ (bits >>> 15);
    }
}
