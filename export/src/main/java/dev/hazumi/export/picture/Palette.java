package dev.hazumi.export.picture;

import java.util.Arrays;

/** Up to 255 colours of a GIF. The first are those of plain areas, the largest first. */
final class Palette {
    /** The index that shows nothing. */
    static final int CLEAR = 255;
    /** The squared distance from which two colours side by side are plainly two. */
    static final int DISTINCT = 12 * 12;

    private static final int MOST_BRIGHTNESS = 3 * 255;

    private final int[] colors;
    /** Each entry as brightness << 8 | index, in order, and where in that each brightness begins. */
    private final int[] byBrightness;

    private final int[] firstAt = new int[MOST_BRIGHTNESS + 1];

    Palette(int[] colors) {
        this.colors = colors.clone();
        byBrightness = new int[colors.length];
        for (int i = 0; i < colors.length; i++) {
            byBrightness[i] = brightness(colors[i]) << 8 | i;
        }
        Arrays.sort(byBrightness);
        for (int level = 0, at = 0; level <= MOST_BRIGHTNESS; level++) {
            while (at < colors.length && byBrightness[at] >> 8 < level) {
                at++;
            }
            firstAt[level] = at;
        }
    }

    /** The squared distance between two colours. */
    static int distance(int one, int other) {
        int red = (one >> 16 & 255) - (other >> 16 & 255);
        int green = (one >> 8 & 255) - (other >> 8 & 255);
        int blue = (one & 255) - (other & 255);
        return red * red + green * green + blue * blue;
    }

    int size() {
        return colors.length;
    }

    int color(int index) {
        return index < colors.length ? colors[index] : 0;
    }

    /** Searches outwards from the colour's brightness, until brightness alone is further off than the best. */
    int nearest(int color) {
        int level = brightness(color);
        // The distance << 8 | the index, so that of two equal entries the plain one wins.
        int best = Integer.MAX_VALUE;
        for (int step = -1; step <= 1; step += 2) {
            for (int at = firstAt[level] + Math.min(0, step); at >= 0 && at < colors.length; at += step) {
                int gap = (byBrightness[at] >> 8) - level;
                if (gap * gap > 3 * (best >> 8)) {
                    break;
                }
                int index = byBrightness[at] & 255;
                best = Math.min(best, distance(color, colors[index]) << 8 | index);
            }
        }
        return best & 255;
    }

    private static int brightness(int color) {
        return (color >> 16 & 255) + (color >> 8 & 255) + (color & 255);
    }
}
