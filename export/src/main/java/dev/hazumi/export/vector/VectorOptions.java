package dev.hazumi.export.vector;

import dev.hazumi.export.Progress;

/**
 * The options of a vector export. A number of 0 leaves the choice to the scene.
 *
 * @param fps Lottie's frame rate, give or take what makes the loop a whole number of frames
 * @param width in px
 * @param dark whether colours that follow the theme always take their dark value
 */
public record VectorOptions(double seconds, double fps, int width, boolean dark, Progress progress) {
    public static final VectorOptions DEFAULTS = new VectorOptions(0, 0, 0, false, Progress.NONE);
}
