package dev.hazumi.export.measure;

import dev.hazumi.desktop.paint.Pixels;

/** Compares opaque captures, each with the one before, and counts how often each pixel is repainted. */
final class Repaints {
    /** The change in brightness up to which a pixel stays: 3% of the range, below a soft shadow's visible edge. */
    static final int THRESHOLD = 8;

    private final int[] brightness;
    private final int[] counts;
    private int repaints;
    private long change;
    private int movedFrames;
    private int peak;

    Repaints(Pixels first) {
        brightness = new int[first.data.length];
        counts = new int[brightness.length];
        for (int i = 0; i < brightness.length; i++) {
            brightness[i] = brightness(first.data[i]);
        }
    }

    /** Luma with the weights of BT.709, from 0 to 255. */
    static int brightness(int color) {
        return (54 * (color >> 16 & 255) + 183 * (color >> 8 & 255) + 19 * (color & 255) + 128) >> 8;
    }

    void add(Pixels capture) {
        int repainted = 0;
        for (int i = 0; i < brightness.length; i++) {
            int now = brightness(capture.data[i]);
            int difference = Math.abs(now - brightness[i]);
            if (difference > THRESHOLD) {
                repainted++;
                counts[i]++;
                change += difference;
            }
            brightness[i] = now;
        }
        repaints += repainted;
        movedFrames += repainted > 0 ? 1 : 0;
        peak = Math.max(peak, repainted);
    }

    /** How many comparisons repainted this pixel. */
    int count(int pixel) {
        return counts[pixel];
    }

    Measurement measurement() {
        int touched = 0;
        for (int count : counts) {
            touched += count > 0 ? 1 : 0;
        }
        double intensity = repaints == 0 ? 0 : (double) change / repaints;
        return new Measurement(100.0 * touched / counts.length, intensity, movedFrames, 100.0 * peak / counts.length);
    }
}
