package dev.hazumi.editor.timeline;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.stagger.Loader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Curves as SVG path data, in a box {@value #WIDTH} wide and {@value #HEIGHT} high. */
public final class Plots {
    public static final int WIDTH = 4000;
    public static final int HEIGHT = 1000;

    /** The most dots whose tracks are drawn; more would not be told apart. */
    public static final int MOST_TRACKS = 9;

    private static final int TRACK_SAMPLES = 160;

    private Plots() {}

    /** The greatest of the first values, and at least a little above 0. */
    public static double peak(IntToDoubleFunction values, int last) {
        double peak = 1e-9;
        for (int i = 0; i <= last; i++) {
            double value = values.applyAsDouble(i);
            peak = value > peak ? value : peak;
        }
        return peak;
    }

    /** Values 0 to {@code last}, of which {@code across} would fill the width; a NaN leaves a gap. */
    public static String curve(IntToDoubleFunction values, int last, double across, double top) {
        String path = "";
        boolean joined = false;
        for (int i = 0; i <= last; i++) {
            double share = values.applyAsDouble(i) / top;
            if (!Double.isNaN(share)) {
                path += (joined ? "L" : "M") + (int) (i * WIDTH / across) + " "
                        + (int) (HEIGHT * (1 - Portable.clamp(share, -1, 2)));
            }
            joined = !Double.isNaN(share);
        }
        return path;
    }

    /** One lane for each of some dots, evenly picked: the same profile in each, shifted by the dot's delay. */
    public static List<String> tracks(Loader loader, double seconds) {
        int lanes = Math.min(loader.count, MOST_TRACKS);
        double period = loader.profile.period();
        IntToDoubleFunction once = i -> loader.profile.lift(Portable.wrap(i * period / TRACK_SAMPLES, period));
        double peak = peak(once, TRACK_SAMPLES);
        List<String> tracks = new ArrayList<>();
        for (int lane = 0; lane < lanes; lane++) {
            int dot = dotOfLane(loader, lane);
            double base = lanes - 1 - lane + 0.2;
            IntToDoubleFunction lift =
                    i -> base + 0.9 * loader.profile.lift(loader.frame(dot, i * seconds / TRACK_SAMPLES)) / peak;
            tracks.add(curve(lift, TRACK_SAMPLES, TRACK_SAMPLES, lanes + 0.2));
        }
        return tracks;
    }

    public static int dotOfLane(Loader loader, int lane) {
        return loader.count <= MOST_TRACKS ? lane : lane * (loader.count - 1) / (MOST_TRACKS - 1);
    }
}
