package dev.hazumi.export.picture;

import dev.hazumi.export.ExportOptions;

/**
 * When the frames of a clip show. They always span the whole clip, so a loop closes exactly even where its length is
 * no whole number of frames; it then plays up to half a frame shorter or longer.
 *
 * @param ticks the length in the format's own unit of time
 */
record Timing(double seconds, int frames, long ticks) {
    static final int MILLISECONDS = 1000;
    private static final double IMAGE_FPS = 50;

    /** For APNG and WebP, of which browsers play a delay of 10 ms or less as 100 ms. */
    static Timing inMilliseconds(double seconds, ExportOptions options) {
        return delayed(seconds, options.fpsOr(IMAGE_FPS), MILLISECONDS, 11);
    }

    /** For GIF, of which browsers play a delay under 2 as a tenth of a second. */
    static Timing inHundredths(double seconds, ExportOptions options) {
        return delayed(seconds, options.fpsOr(IMAGE_FPS), 100, 2);
    }

    /** For video, whose frames all last one tick. */
    static Timing even(double seconds, double fps) {
        int frames = (int) Math.max(1, Math.round(seconds * fps));
        return new Timing(seconds, frames, frames);
    }

    /** For formats with a delay on each frame, none of which may be under {@code leastDelay} ticks. */
    static Timing delayed(double seconds, double fps, int ticksPerSecond, int leastDelay) {
        long ticks = Math.max(leastDelay, Math.round(seconds * ticksPerSecond));
        return new Timing(seconds, (int) Math.min(even(seconds, fps).frames, ticks / leastDelay), ticks);
    }

    /** The scene's time in this frame: that at which it really shows, so uneven delays do not judder. */
    double time(int frame) {
        return seconds * start(frame) / ticks;
    }

    int delay(int frame) {
        return (int) (start(frame + 1) - start(frame));
    }

    private long start(int frame) {
        return (2L * frame * ticks + frames) / (2L * frames);
    }
}
