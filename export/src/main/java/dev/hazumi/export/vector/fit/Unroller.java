package dev.hazumi.export.vector.fit;

import dev.hazumi.core.math.Portable;
import dev.hazumi.export.clip.Clip;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes out the curves of one period over a longer clip. Keys are copied, and only a stretch that the clip's ends cut
 * or its closing fade dims is fitted anew.
 */
final class Unroller {
    /** The share of a curve's tolerance that fitting a stretch anew may add to its error. */
    private static final double REFIT = 1 / 4.0;
    /** And that which rounding a key's time may add, at the mean speed beside it; an easing's is a few times that. */
    private static final double SHIFT = 1 / 24.0;

    private static final int MOST_SAMPLES = 48;

    private final Clock round;
    private final Clip clip;
    private final Clock clock;
    private final double fadeStart;
    /** The clip's units in one of the period's. */
    private final double scale;

    private final Map<Curve, Map<Double, Curve>> byLead = new HashMap<>();
    private double keyCount;

    Unroller(Clock round, Clip clip, Clock clock, double fadeStart) {
        this.round = round;
        this.clip = clip;
        this.clock = clock;
        this.fadeStart = fadeStart;
        scale = clock.toUnits(round.seconds()) / round.length();
    }

    Channel unroll(Channel channel) {
        Curve curve = channel.curve();
        if (curve == null) {
            return channel;
        }
        Curve unrolled = byLead.computeIfAbsent(curve, any -> new HashMap<>())
                .computeIfAbsent(channel.lead(), lead -> unroll(curve, lead));
        return new Channel(unrolled, 0, channel.still());
    }

    private Curve unroll(Curve curve, double lead) {
        keyCount += curve.keys.size() * clock.seconds() / round.seconds();
        VectorLimits.checkPoses(keyCount);
        double copiedUntil = curve.property == Property.OPACITY ? fadeStart : clock.length();
        List<Curve.Key> repeated = repeated(curve, lead);
        List<Curve.Key> keys = new ArrayList<>();
        for (int i = 0; i + 1 < repeated.size(); i++) {
            Curve.Key from = repeated.get(i);
            Curve.Key to = repeated.get(i + 1);
            if (from.time() >= 0 && to.time() <= copiedUntil) {
                CurveFitter.add(keys, from);
                CurveFitter.add(keys, to);
            } else {
                refit(curve, from, to, 0, copiedUntil, keys);
                refit(curve, from, to, copiedUntil, clock.length(), keys);
            }
        }
        return new Curve(curve.property, keys, curve.tolerance, curve.decimals + 1);
    }

    /** The keys on the clip's clock, from before its start until after its end. */
    private List<Curve.Key> repeated(Curve curve, double lead) {
        List<Curve.Key> cycle = cycle(curve);
        List<Curve.Key> keys = new ArrayList<>();
        for (int n = 0; keys.isEmpty() || keys.get(keys.size() - 1).time() < clock.length(); n++) {
            int i = n % cycle.size();
            int rounds = n / cycle.size() - 1;
            Curve.Key key = cycle.get(i);
            double time = scale * (key.time() - lead + rounds * round.length());
            double shift = scale * Math.min(shift(curve, cycle, i), shift(curve, cycle, i + cycle.size() - 1));
            keys.add(new Curve.Key(Decimals.round(time, Decimals.within(shift)), key.value(), key.easing()));
        }
        return keys;
    }

    /** A curve's keys, of which the last leads on to the first. */
    private List<Curve.Key> cycle(Curve curve) {
        List<Curve.Key> keys = new ArrayList<>(curve.keys);
        Curve.Key last = keys.remove(keys.size() - 1);
        if (!Arrays.equals(last.value(), keys.get(0).value())) {
            double jump = Math.min(round.toUnits(CurveFitter.JUMP_SECONDS), shift(curve, curve.keys, keys.size() - 1));
            keys.add(new Curve.Key(last.time() - jump, last.value(), Curve.LINEAR));
        }
        return keys;
    }

    /** How far either end of the stretch after a key may move, in the period's units. */
    private double shift(Curve curve, List<Curve.Key> keys, int index) {
        Curve.Key from = keys.get(index % keys.size());
        Curve.Key to = keys.get((index + 1) % keys.size());
        double change = 0;
        for (int d = 0; d < from.value().length; d++) {
            change = Math.max(change, Math.abs(to.value()[d] - from.value()[d]));
        }
        double span = (to.time() > from.time() ? to.time() : round.length()) - from.time();
        return span * Math.min(0.25, SHIFT * curve.tolerance / change);
    }

    /** Adds keys for what lies between two times of the way from one key to the next. */
    private void refit(
            Curve curve, Curve.Key from, Curve.Key to, double earliest, double latest, List<Curve.Key> keys) {
        double start = Math.max(earliest, from.time());
        double end = Math.min(latest, to.time());
        if (end <= start) {
            return;
        }
        // A series would take the ends of a shorter stretch for the two sides of a jump.
        Clock stretch = new Clock(Math.max(clock.toSeconds(end - start), 4 * Series.INSTANT), end - start);
        int samples = (int) Portable.clamp(stretch.seconds() / CurveFitter.JUMP_SECONDS, 1, MOST_SAMPLES);
        Series series = new Series(curve.property, REFIT * curve.tolerance, stretch.seconds() / samples, samples + 1);
        double[] value = new double[from.value().length];
        for (int k = 0; k <= samples; k++) {
            double time = Portable.mix(start, end, k / (double) samples);
            Curve.between(from, to, time, value);
            if (curve.property == Property.OPACITY) {
                value[0] *= 1 - clip.faded(clock.toSeconds(time));
            }
            series.add(k * series.spacing, series.tolerance, false, value);
        }
        for (Curve.Key key : CurveFitter.fit(series, stretch).keys) {
            CurveFitter.add(
                    keys, new Curve.Key(Decimals.round(start + key.time(), Clock.DECIMALS), key.value(), key.easing()));
        }
    }
}
