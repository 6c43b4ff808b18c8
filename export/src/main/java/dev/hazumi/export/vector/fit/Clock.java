package dev.hazumi.export.vector.fit;

/**
 * How a format counts the time of a loop. Keys are put on round numbers of it, so that what is written is what was
 * checked.
 *
 * @param length the loop in the format's unit: 100 for the percentages of CSS, the number of frames for Lottie
 */
public record Clock(double seconds, double length) {
    /** The most decimals that a time has. */
    public static final int DECIMALS = 7;

    public double toUnits(double time) {
        return time * length / seconds;
    }

    double toSeconds(double units) {
        return units * seconds / length;
    }
}
