package dev.hazumi.export.vector.fit;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.stagger.Easing;
import org.jspecify.annotations.Nullable;

/** Looks for one cubic-bezier easing that takes a value from one key to another past all the samples between. */
final class EasingFinder {
    /**
     * Tried first, since a file compresses better the fewer easings it has: a free fall, a rise against gravity, the
     * smooth step of fades, a cubic slowing down, and the ease-in, ease-out and ease-in-out of CSS.
     */
    private static final Easing[] USUAL = {
        new Easing(0.333, 0, 0.667, 0.333),
        new Easing(0.333, 0.667, 0.667, 1),
        new Easing(0.333, 0, 0.667, 1),
        new Easing(0.333, 1, 0.667, 1),
        new Easing(0.42, 0, 1, 1),
        new Easing(0, 0, 0.58, 1),
        new Easing(0.42, 0, 0.58, 1)
    };
    /** With x1 and x2 fixed, the best y1 and y2 are a matter of least squares. None has a steep spot in time. */
    private static final double[][] HANDLES = {
        {0.3, 0.7}, {0.2, 0.3}, {0.7, 0.8}, {0.5, 0.5}, {0.1, 0.6}, {0.4, 0.9},
    };

    private static final double MOST_OVERSHOOT = 9;
    private static final int FINEST = 3;
    /** A stretch of so few samples is also held half-way between them, or it could swing wide there. */
    private static final int FEW = 8;

    private final Series series;
    private final Clock clock;
    // For each sample of the stretch: its share of the time, and the least and the most progress that pass it.
    private final double[] share;
    private final double[] least;
    private final double[] most;
    // The weight there of each handle's y, and the progress that comes from neither.
    private final double[] first;
    private final double[] second;
    private final double[] fixed;
    private int count;

    EasingFinder(Series series, Clock clock) {
        this.series = series;
        this.clock = clock;
        int capacity = series.count + FEW;
        share = new double[capacity];
        least = new double[capacity];
        most = new double[capacity];
        first = new double[capacity];
        second = new double[capacity];
        fixed = new double[capacity];
    }

    /**
     * An easing between the keys on two samples, or null if none will do.
     *
     * @param tidy whether to take the time to find one that is short to write
     */
    @Nullable
    Easing find(int start, Curve.Key from, int end, Curve.Key to, boolean tidy) {
        if (!bound(start, from, end, to)) {
            return null;
        }
        if (passes(Curve.LINEAR)) {
            return Curve.LINEAR;
        }
        for (int i = 0; tidy && i < USUAL.length; i++) {
            if (passes(USUAL[i])) {
                return USUAL[i];
            }
        }
        Easing best = null;
        int fewest = FINEST + 1;
        for (int h = 0; h < HANDLES.length && fewest > (tidy ? 1 : FINEST); h++) {
            double[] y = solve(HANDLES[h][0], HANDLES[h][1]);
            for (int decimals = tidy ? 1 : FINEST; decimals < fewest; decimals++) {
                double y1 = Decimals.round(y[0], decimals);
                double y2 = Decimals.round(y[1], decimals);
                if (passes(y1, y2)) {
                    best = new Easing(HANDLES[h][0], y1, HANDLES[h][1], y2);
                    fewest = decimals;
                }
            }
        }
        return best;
    }

    /** Turns the samples into bounds on the progress; false if some cannot be met. */
    private boolean bound(int start, Curve.Key from, int end, Curve.Key to) {
        count = 0;
        for (int i = start; i <= end; i++) {
            if (!bound(i, i, from, to)
                    || (end - start <= FEW && i < end && series.isUnbroken(i) && !bound(i, i + 1, from, to))) {
                return false;
            }
        }
        return true;
    }

    /** For the point half-way between two samples, which may be the same one. */
    private boolean bound(int sample, int next, Curve.Key from, Curve.Key to) {
        double time = clock.toUnits((series.times[sample] + series.times[next]) / 2);
        if (time <= from.time() || time >= to.time() || series.isJump(sample == next ? sample : -1)) {
            return true;
        }
        double low = -Double.MAX_VALUE;
        double high = Double.MAX_VALUE;
        for (int d = 0; d < series.values.length; d++) {
            double[] values = series.values[d];
            double wanted = (values[sample] + values[next]) / 2 - from.value()[d];
            double leeway =
                    Math.max(series.leeway[sample], series.leeway[next]) + Math.abs(values[next] - values[sample]) / 8;
            double change = to.value()[d] - from.value()[d];
            if (change != 0) {
                low = Math.max(low, wanted / change - leeway / Math.abs(change));
                high = Math.min(high, wanted / change + leeway / Math.abs(change));
            } else if (Math.abs(wanted) > leeway) {
                return false;
            }
        }
        if (high < Double.MAX_VALUE) {
            share[count] = (time - from.time()) / (to.time() - from.time());
            least[count] = low;
            most[count++] = high;
        }
        return low < high;
    }

    private boolean passes(Easing easing) {
        boolean linear = easing.equals(Curve.LINEAR);
        // From the middle, where a wrong easing is most wrong.
        for (int k = 0; k < count; k++) {
            int i = (k + count / 2) % count;
            double progress = linear ? share[i] : easing.at(share[i]);
            if (progress < least[i] || progress > most[i]) {
                return false;
            }
        }
        return true;
    }

    /** With the x1 and x2 that were last solved for. */
    private boolean passes(double y1, double y2) {
        for (int i = 0; i < count; i++) {
            double progress = first[i] * y1 + second[i] * y2 + fixed[i];
            if (progress < least[i] || progress > most[i]) {
                return false;
            }
        }
        return true;
    }

    /** The y1 and y2 that keep nearest the middle of the bounds, narrow ones counting most. */
    private double[] solve(double x1, double x2) {
        // A faint pull towards a straight line settles what too few samples leave open.
        double aa = 1e-6;
        double ab = 0;
        double bb = 1e-6;
        double ar = 1e-6 * x1;
        double br = 1e-6 * x2;
        double t = 0;
        for (int i = 0; i < count; i++) {
            t = parameter(x1, x2, share[i], t);
            first[i] = 3 * t * (1 - t) * (1 - t);
            second[i] = 3 * t * t * (1 - t);
            fixed[i] = t * t * t;
            double weight = 1 / ((most[i] - least[i]) * (most[i] - least[i]));
            double rest = (least[i] + most[i]) / 2 - fixed[i];
            aa += weight * first[i] * first[i];
            ab += weight * first[i] * second[i];
            bb += weight * second[i] * second[i];
            ar += weight * first[i] * rest;
            br += weight * second[i] * rest;
        }
        double determinant = aa * bb - ab * ab;
        if (!(determinant > 0)) {
            return new double[] {x1, x2};
        }
        // Players differ in what they make of an opacity outside its range.
        double overshoot = series.property == Property.OPACITY ? 0 : MOST_OVERSHOOT;
        return new double[] {
            Portable.clamp((ar * bb - br * ab) / determinant, -overshoot, 1 + overshoot),
            Portable.clamp((br * aa - ar * ab) / determinant, -overshoot, 1 + overshoot)
        };
    }

    /** Newton's method, which suits these handles and is many times as fast as the search that any easing needs. */
    private static double parameter(double x1, double x2, double time, double guess) {
        double linear = 3 * x1;
        double square = 3 * x2 - 6 * x1;
        double cube = 1 - linear - square;
        double t = guess;
        double stride = 1;
        for (int i = 0; i < 16 && Math.abs(stride) > 1e-4; i++) {
            stride = (((cube * t + square) * t + linear) * t - time) / ((3 * cube * t + 2 * square) * t + linear);
            t = Portable.clamp(t - stride, 0, 1);
        }
        return t;
    }
}
