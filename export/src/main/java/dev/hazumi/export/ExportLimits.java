package dev.hazumi.export;

import java.util.Locale;

/** How large and long an export may be. */
public final class ExportLimits {
    public static final double LEAST_SECONDS = 0.01;

    static final double SECONDS = 600;
    static final double LEAST_FPS = 1;
    static final double FPS = 240;
    /** Of a picture's width or height, px. */
    static final int SIDE = 8192;
    /** In one picture: 8K video has 33.2 million. */
    private static final long PIXELS = 36_000_000;
    /** In all the frames of one export: ten minutes of 1080p at 60 fps have 75,000 million. */
    private static final long TOTAL_PIXELS = 100_000_000_000L;

    private ExportLimits() {}

    /** Refuses a length that the scene gives, as {@link ExportOptions} does one that is asked for. */
    public static void checkLoop(double seconds) {
        if (seconds > SECONDS) {
            throw new BadInput(
                    "one loop of this scene takes " + (int) Math.ceil(seconds) + " s, which is over the limit of "
                            + (int) SECONDS + " s; give --seconds, or export it as .html to play it live");
        }
    }

    /** Refuses frames that are too large, or too many for their size. Exporters of pictures call it before they draw. */
    public static void checkPictures(long width, long height, long frames) {
        if (Math.max(width, height) > SIDE || width * height > PIXELS) {
            throw new BadInput(String.format(
                    Locale.ROOT,
                    "a picture of %d × %d px is over the limit of %d px a side and %d million px in all; lower --width",
                    width,
                    height,
                    SIDE,
                    PIXELS / 1_000_000));
        }
        if (width * height * frames > TOTAL_PIXELS) {
            throw new BadInput(String.format(
                    Locale.ROOT,
                    "%d frames of %d × %d px are over the limit, which is %d frames of that size;"
                            + " lower --seconds, --fps or --width",
                    frames,
                    width,
                    height,
                    TOTAL_PIXELS / (width * height)));
        }
    }
}
