package dev.hazumi.export.vector.fit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds a curve for each series. One that an earlier curve passes, at some shift in time and, for a position, in
 * place, shares that curve: so do the dots of a stagger, balls that drop in turn, and a ball and its shadow.
 */
final class CurveLibrary {
    /** A shared curve meets other samples than it was fitted to, so it gets this much more leeway. */
    private static final double SHARED_LEEWAY = 1.2;
    /** Only so many of the latest like curves are tried, which keeps a scene of all different ones linear. */
    private static final int MOST_CURVES = 12;
    /** Of a curve's crossings, so many are tried as the match of another's first. */
    private static final int MOST_SHIFTS = 32;
    /** Samples are tried this far apart at first, so that a wrong curve fails early. */
    private static final int STRIDE = 17;

    /** A curve, how far along it a series starts, and what has to be added to its values. */
    record Match(Curve curve, double lead, double offset) {}

    /** The crossings are the times, in the clock's units, at which the series passes the middle of its range. */
    private record Entry(Curve curve, double range, List<Double> crossings) {}

    private final Clock clock;
    private final Map<String, List<Entry>> entries = new HashMap<>();

    CurveLibrary(Clock clock) {
        this.clock = clock;
    }

    /**
     * The curve for a series that is not constant.
     *
     * @param likelyLead tried first, so that the properties of one thing keep in step
     * @param slack seconds by which a shared curve may be early or late
     */
    Match curveFor(Series series, double likelyLead, double slack) {
        int widest = series.widest();
        double range = series.range(widest);
        List<Double> crossings = crossings(series, widest);
        List<Entry> alike = entries.computeIfAbsent(series.property.name() + crossings.size(), _ -> new ArrayList<>());
        int tried = 0;
        for (int e = alike.size() - 1; e >= 0 && tried < MOST_CURVES; e--) {
            Entry entry = alike.get(e);
            if (Math.abs(entry.range - range) < 2 * series.tolerance + 0.03 * range) {
                tried++;
                Match match = match(series, entry.curve, likelyLead, slack);
                for (int i = 0; match == null && i < Math.min(MOST_SHIFTS, crossings.size()); i++) {
                    if (Math.abs(span(entry.crossings, i) - span(crossings, 0)) < clock.toUnits(4 * series.spacing)) {
                        match = tidyMatch(series, entry.curve, entry.crossings.get(i) - crossings.getFirst(), slack);
                    }
                }
                if (match != null) {
                    return match;
                }
            }
        }
        Curve curve = CurveFitter.fit(series, clock);
        alike.add(new Entry(curve, range, crossings));
        return new Match(curve, 0, 0);
    }

    /** From one crossing to the next, round the loop. */
    private double span(List<Double> crossings, int index) {
        double next = index + 1 < crossings.size() ? crossings.get(index + 1) : crossings.getFirst() + clock.length();
        return next - crossings.get(index);
    }

    /** With the roundest lead that will do. */
    private @Nullable Match tidyMatch(Series series, Curve curve, double shift, double slack) {
        double lead = shift < 0 ? shift + clock.length() : shift;
        if (match(series, curve, lead, slack) == null) {
            return null;
        }
        Match match = null;
        for (int decimals = 0; match == null && decimals <= Clock.DECIMALS; decimals++) {
            match = match(series, curve, Decimals.round(lead, decimals) % clock.length(), slack);
        }
        return match;
    }

    private @Nullable Match match(Series series, Curve curve, double lead, double slack) {
        // The offsets that pass every sample so far.
        double low = series.property.isPosition() ? -Double.MAX_VALUE : 0;
        double high = -low;
        int dimensions = series.values.length;
        double[] now = new double[dimensions];
        double[] early = slack > 0 ? new double[dimensions] : now;
        double[] late = slack > 0 ? new double[dimensions] : now;
        for (int first = 0; first < STRIDE; first++) {
            for (int i = first; i < series.count; i += STRIDE) {
                if (series.isJump(i - 1)) {
                    continue;
                }
                double time = clock.toUnits(series.times[i]) + lead;
                curve.valueAt(time, now);
                if (slack > 0) {
                    curve.valueAt(time - clock.toUnits(slack), early);
                    curve.valueAt(time + clock.toUnits(slack), late);
                }
                double leeway = SHARED_LEEWAY * series.leeway[i];
                for (int d = 0; d < dimensions; d++) {
                    double value = series.values[d][i];
                    low = Math.max(low, value - leeway - Math.max(now[d], Math.max(early[d], late[d])));
                    high = Math.min(high, value + leeway - Math.min(now[d], Math.min(early[d], late[d])));
                }
                if (low > high) {
                    return null;
                }
            }
        }
        return new Match(curve, lead, low <= 0 && high >= 0 ? 0 : (low + high) / 2);
    }

    private List<Double> crossings(Series series, int dimension) {
        double[] values = series.values[dimension];
        double middle = (series.least(dimension) + series.most(dimension)) / 2;
        List<Double> crossings = new ArrayList<>();
        for (int i = 0; i < series.count; i++) {
            if (series.isUnbroken(i) && (values[i] < middle) != (values[i + 1] < middle)) {
                crossings.add(clock.toUnits(series.times[i] + (middle - values[i]) / series.slope(dimension, i)));
            }
        }
        return crossings;
    }
}
