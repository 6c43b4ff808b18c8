package dev.hazumi.core.play;

import static dev.hazumi.core.math.Portable.FRACTIONAL_ZERO;

/** The latest impact of one ball that still shows: when, where, which way and how hard. */
final class Dent {
    /** For how long an impact shows, s. */
    static final double SECONDS = 0.36;

    // The closing speeds, px/s, from which an impact has its full strength.
    static final double FULL_BETWEEN_BALLS = 220;
    static final double FULL_ON_SOLID = 300;

    /** Before the scene began, s. It is a fraction for the reason that the zeros below are. */
    static final double LONG_AGO = -1.5;

    /** Fainter impacts could not be seen, and would keep a pile repainting. */
    private static final double FAINTEST = 0.06;

    double time = LONG_AGO;

    /** From 0 to 1. */
    double strength = FRACTIONAL_ZERO;

    // The point of touch, and the unit vector from the ball's centre to it.
    double x = FRACTIONAL_ZERO;
    double y = FRACTIONAL_ZERO;
    double normalX = FRACTIONAL_ZERO;
    double normalY = FRACTIONAL_ZERO;

    /** Whether this ball shows the impact's mark; of two balls, the smaller does. */
    boolean marked;

    /** How much of it is left at a time, from 1 down to 0; none is before the impact either. */
    double left(double now) {
        double share = 1 - (now - time) / SECONDS;
        return share < 0 || share > 1 ? 0 : share;
    }

    /** Becomes a new impact, where that shows more than what is left of this one. */
    void take(double when, double share, double atX, double atY, double nx, double ny, boolean marks) {
        if (share > Math.max(FAINTEST, strength * left(when) * left(when))) {
            time = when;
            strength = Math.min(1, share);
            x = atX;
            y = atY;
            normalX = nx;
            normalY = ny;
            marked = marks;
        }
    }
}
