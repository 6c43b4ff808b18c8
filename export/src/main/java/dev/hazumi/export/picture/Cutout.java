package dev.hazumi.export.picture;

import dev.hazumi.desktop.paint.Pixels;
import dev.hazumi.export.ExportOptions;

/**
 * Makes each pixel opaque or clear, which is all that a GIF has. With a matte, edges and shadows are blended with it,
 * and look right on a page of that colour. Without one, balls have hard edges, and no halo on any page.
 */
final class Cutout {
    /** The least alpha that shows against a matte. */
    private static final int FAINTEST = 4;

    private static final int HALF = 128;
    /** While balls fade, thresholds in a 4 × 4 pattern thin them out. The lowest is above any shadow's alpha. */
    private static final int[] THINNING = {96, 176, 116, 196, 216, 136, 236, 156, 126, 206, 106, 186, 246, 166, 226, 146
    };

    private final boolean needed;
    private final boolean blends;
    private final int matte;

    Cutout(Camera camera, ExportOptions options) {
        needed = !camera.isOpaque();
        blends = options.matte() != null;
        matte = Camera.matte(options);
    }

    /** Changes the shot's pixels, and returns them. */
    Pixels apply(Film.Shot shot) {
        Pixels pixels = shot.pixels();
        for (int y = 0; needed && y < pixels.height; y++) {
            for (int x = 0, at = y * pixels.width; x < pixels.width; x++, at++) {
                int color = pixels.data[at];
                int least = blends ? FAINTEST : shot.fading() ? THINNING[4 * (y & 3) + (x & 3)] : HALF;
                if (color >>> 24 < least) {
                    pixels.data[at] = 0;
                } else {
                    pixels.data[at] = blends ? Pixels.over(color, matte) : Pixels.straighten(color) | 0xff000000;
                }
            }
        }
        return pixels;
    }
}
