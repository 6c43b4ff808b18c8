package dev.hazumi.export.vector.fit;

import dev.hazumi.core.stagger.Easing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Fits keyframes to a series: keys at its landmarks, and between them as few as keep within its leeway. Times, values
 * and easings are rounded before they are checked.
 */
final class CurveFitter {
    /** How far rounding may move a key, s. */
    private static final double MOST_SHIFT = 0.0004;
    /** How long a jump may take, s. */
    private static final double JUMP_SECONDS = 0.0001;

    private final Series series;
    private final Clock clock;
    private final Landmarks landmarks;
    private final EasingFinder finder;
    private final int decimals;

    private CurveFitter(Series series, Clock clock) {
        this.series = series;
        this.clock = clock;
        landmarks = new Landmarks(series);
        finder = new EasingFinder(series, clock);
        decimals = series.decimals();
    }

    static Curve fit(Series series, Clock clock) {
        return new CurveFitter(series, clock).fit();
    }

    private Curve fit() {
        List<Curve.Key> keys = new ArrayList<>();
        Curve.Key from = keyOn(0);
        if (from.time() > 0) {
            keys.add(new Curve.Key(0, from.value(), Curve.LINEAR));
        }
        int start = 0;
        int landmark = 0;
        while (start < series.count - 1) {
            Easing easing = null;
            if (landmark == start) {
                do {
                    landmark++;
                } while (!landmarks.isKey[landmark]);
                easing = finder.find(start, from, landmark, keyOn(landmark), true);
            }
            int end = easing != null ? landmark : farthest(start, from, landmark);
            Curve.Key to = keyOn(end);
            if (easing == null) {
                easing = finder.find(start, from, end, to, true);
            }
            add(keys, new Curve.Key(from.time(), from.value(), easing == null ? Curve.LINEAR : easing));
            start = end;
            from = to;
        }
        add(keys, from);
        if (from.time() < clock.length()) {
            add(keys, new Curve.Key(clock.length(), from.value(), Curve.LINEAR));
        }
        return new Curve(series.property, keys, decimals);
    }

    /** The last sample, up to a limit, that one easing reaches. */
    private int farthest(int start, Curve.Key from, int limit) {
        int reached = start + 1;
        int failed = limit + 1;
        for (int stride = 4; reached + 1 < failed; stride *= 2) {
            int end = failed > limit ? Math.min(limit, start + stride) : (reached + failed) >>> 1;
            if (finder.find(start, from, end, keyOn(end), false) != null) {
                reached = end;
            } else {
                failed = end;
            }
        }
        return reached;
    }

    /** Leaves out a key in the middle of a rest, and one that rounding has put on the time of another. */
    private static void add(List<Curve.Key> keys, Curve.Key key) {
        int last = keys.size() - 1;
        boolean rests = last > 0
                && Arrays.equals(keys.get(last).value(), key.value())
                && Arrays.equals(keys.get(last - 1).value(), key.value());
        if (rests || (last >= 0 && keys.get(last).time() >= key.time())) {
            keys.set(last, key);
        } else {
            keys.add(key);
        }
    }

    private Curve.Key keyOn(int sample) {
        double[] value = new double[series.values.length];
        for (int d = 0; d < value.length; d++) {
            value[d] = series.values[d][sample];
        }
        double offset = landmarks.isApex[sample] ? toApex(sample, value) : 0;
        for (int d = 0; d < value.length; d++) {
            value[d] = Decimals.round(value[d], decimals);
        }
        return new Curve.Key(timeOf(sample, offset), value, Curve.LINEAR);
    }

    /** Moves the value to the top of the parabola through a sample and its neighbours; returns by how many seconds. */
    private double toApex(int sample, double[] value) {
        double before = series.times[sample] - series.times[sample - 1];
        double after = series.times[sample + 1] - series.times[sample];
        double bend = (series.slope(0, sample) - series.slope(0, sample - 1)) / (before + after);
        double slope = series.slope(0, sample - 1) + bend * before;
        double offset = -slope / (2 * bend);
        // Where the top is sharp, it was a bounce.
        if (Math.abs(slope * offset) < series.leeway[sample] && offset > -before / 2 && offset < after / 2) {
            value[0] += slope * offset / 2;
            return offset;
        }
        return 0;
    }

    private double timeOf(int sample, double offset) {
        double time = series.times[sample] + offset;
        if (time < Series.INSTANT || time > clock.seconds() - Series.INSTANT) {
            return time < Series.INSTANT ? 0 : clock.length();
        }
        if (series.isJump(sample - 1)) {
            double longest = clock.toUnits(Math.min(JUMP_SECONDS, gap(sample) / 4));
            return Decimals.round(
                    timeOf(sample - 1, 0) + 1 / Decimals.power(Decimals.within(longest / 2)), Clock.DECIMALS);
        }
        boolean jumps = series.isJump(sample);
        int after = jumps ? sample + 1 : sample;
        double speed = Math.max(series.speed(sample - 1), series.speed(after));
        double shift = Math.min(MOST_SHIFT, Math.min(gap(sample - 1), gap(after)) / 4);
        double allowed = clock.toUnits(Math.min(shift, series.leeway[sample] / 3 / speed));
        double exact = clock.toUnits(time);
        for (int places = 0; places < Clock.DECIMALS; places++) {
            double rounded = Decimals.round(exact, places);
            // A jump at the end of a step is never made earlier: at that very time the old value holds.
            if (jumps && rounded < exact - 1e-9) {
                rounded = Decimals.round(rounded + 1 / Decimals.power(places), places);
            }
            if (Math.abs(rounded - exact) <= allowed) {
                return rounded;
            }
        }
        return Decimals.round(exact, Clock.DECIMALS);
    }

    /** Seconds from a sample to the next, or to the loop's edge. */
    private double gap(int sample) {
        return (sample + 1 < series.count ? series.times[sample + 1] : clock.seconds())
                - (sample < 0 ? 0 : series.times[sample]);
    }
}
