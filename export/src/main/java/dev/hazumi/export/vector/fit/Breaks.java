package dev.hazumi.export.vector.fit;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.core.stagger.Profile;
import java.util.ArrayList;
import java.util.List;

/** Where a loader's profile does what regular samples would miss: its leap as it starts over, and its sharp turns. */
final class Breaks {
    /** What a change of opacity has to pass to be seen. */
    private static final double FAINTEST = 0.04;
    /** A stretch is probed at this share, which is no round number, so as not to hit the middle of a steep ramp. */
    private static final double PROBE = 0.382;
    /** How far beyond either end of such a stretch it is sampled, in its own lengths. */
    private static final double[] BESIDE = {0, 0.1, 0.25, 0.55};

    /** A leap is written this much early, s, so that it is over in a frame that falls right on it. */
    static final double EARLY = 4e-5;

    enum Kind {
        TURN,
        /** {@link #EARLY} before a leap. */
        LEAVES,
        /** Just after a leap. */
        LANDS
    }

    /** When a dot has to be sampled, s. */
    record Cue(double time, int dot, Kind kind) {}

    private final boolean leaps;
    /** Frames of the profile. */
    private final List<Double> turns = new ArrayList<>();

    private final Loader loader;
    private final Profile profile;
    private final double tolerance;

    /** For samples that are {@code spacing} seconds apart, and a tolerance in px. */
    Breaks(Loader loader, double spacing, double tolerance) {
        this.loader = loader;
        this.tolerance = tolerance;
        profile = loader.profile;
        double period = profile.period();
        leaps = error(0, period, period, 0) > 0.5;
        int stretches = (int) Math.ceil(period / (spacing * loader.fps));
        for (int k = 0; k < stretches; k++) {
            search(period * k / stretches, period * (k + 1) / stretches);
        }
    }

    /** Those of a clip that is about a period long at most, in order of time. A leap may straddle either end. */
    List<Cue> cues(double seconds) {
        List<Cue> cues = new ArrayList<>();
        double period = profile.period() / loader.fps;
        for (int dot = 0; dot < loader.count; dot++) {
            for (double start = -loader.frame(dot, 0) / loader.fps; start - EARLY < seconds; start += period) {
                if (leaps && period > 2 * EARLY && start + Recording.BESIDE > 0) {
                    cues.add(new Cue(start - EARLY, dot, Kind.LEAVES));
                    cues.add(new Cue(start + Recording.BESIDE, dot, Kind.LANDS));
                }
                for (double frame : turns) {
                    double time = start + frame / loader.fps;
                    if (time > 0 && time < seconds) {
                        cues.add(new Cue(time, dot, Kind.TURN));
                    }
                }
            }
        }
        cues.sort((one, other) -> Double.compare(one.time, other.time));
        return cues;
    }

    /**
     * Dots are sampled at different frames, so the ends of a stretch that is not straight are needed too. Beside it,
     * samples thin out gradually, or an easing could swing wide between the last two.
     */
    private void search(double from, double to) {
        if (error(Portable.mix(from, to, PROBE), from, to, PROBE) > 1) {
            split(from, to);
            for (double share : BESIDE) {
                turns.add(from - share * (to - from));
                turns.add(to + share * (to - from));
            }
        }
    }

    private void split(double from, double to) {
        double probe = Portable.mix(from, to, PROBE);
        if (probe - from > Series.INSTANT * loader.fps && error(probe, from, to, PROBE) > 0.5) {
            split(from, probe);
            turns.add(probe);
            split(probe, to);
        }
    }

    /** In tolerances, how far a dot at a frame is from a mix of itself at two others. */
    private double error(double frame, double from, double to, double share) {
        double lift = profile.lift(frame) - Portable.mix(profile.lift(from), profile.lift(to), share);
        double scale = profile.scale(frame) - Portable.mix(profile.scale(from), profile.scale(to), share);
        double opacity = profile.opacity(frame) - Portable.mix(profile.opacity(from), profile.opacity(to), share);
        double px = Math.max(Math.abs(lift), Math.abs(scale) * loader.height / 2);
        return Math.max(px / tolerance, Math.abs(opacity) / FAINTEST);
    }
}
