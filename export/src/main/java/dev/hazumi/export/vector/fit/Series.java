package dev.hazumi.export.vector.fit;

/** The samples of one property that a curve has to pass, in order of time. Where a thing is hidden there are none. */
final class Series {
    /** Two samples this close, s, are the two sides of a jump. */
    static final double INSTANT = 1e-6;

    final Property property;
    /** The tolerance where it is usual, in the property's own unit. */
    final double tolerance;
    /** Seconds from one sample to the next, at most, unless the thing is hidden between them. */
    final double spacing;

    final double[] times;
    /** By dimension, then by sample. */
    final double[][] values;
    /** How far from each sample a curve may pass. */
    final double[] leeway;

    final boolean[] impact;
    int count;

    Series(Property property, double tolerance, double spacing, int capacity) {
        this.property = property;
        this.tolerance = tolerance;
        this.spacing = spacing;
        times = new double[capacity];
        values = new double[property == Property.SIZE ? 3 : 1][capacity];
        leeway = new double[capacity];
        impact = new boolean[capacity];
    }

    /** Adds a sample. It replaces one of the same instant, unless there is a jump to be seen between them. */
    void add(double time, double allowed, boolean isImpact, double... value) {
        boolean wasImpact = false;
        if (count > 0 && time - times[count - 1] < INSTANT) {
            boolean jumps = count > 1 && !isJump(count - 2) && distance(count - 1, value) > allowed / 2;
            if (!jumps) {
                count--;
                wasImpact = impact[count];
            }
        }
        times[count] = time;
        leeway[count] = allowed;
        impact[count] = isImpact || wasImpact;
        for (int d = 0; d < value.length; d++) {
            values[d][count] = value[d];
        }
        count++;
    }

    /** Whether the value jumps from this sample to the next. */
    boolean isJump(int sample) {
        return sample >= 0 && sample + 1 < count && times[sample + 1] - times[sample] < INSTANT;
    }

    /** Whether the thing shows all the way from this sample to the next. */
    boolean isUnbroken(int sample) {
        return sample >= 0 && sample + 1 < count && times[sample + 1] - times[sample] < 1.5 * spacing;
    }

    /** Per second, from this sample to the next, in the dimension that changes most; 0 across a gap or a jump. */
    double speed(int sample) {
        double most = 0;
        for (int d = 0; d < values.length && isUnbroken(sample) && !isJump(sample); d++) {
            most = Math.max(most, Math.abs(slope(d, sample)));
        }
        return most;
    }

    double slope(int dimension, int sample) {
        return (values[dimension][sample + 1] - values[dimension][sample]) / (times[sample + 1] - times[sample]);
    }

    double least(int dimension) {
        double least = Double.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, values[dimension][i]);
        }
        return least;
    }

    double most(int dimension) {
        double most = -Double.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            most = Math.max(most, values[dimension][i]);
        }
        return most;
    }

    /** The dimension with the widest range; of near equals the last, so that like series choose alike. */
    int widest() {
        int widest = 0;
        for (int d = 1; d < values.length; d++) {
            if (range(d) > 0.9 * range(widest)) {
                widest = d;
            }
        }
        return widest;
    }

    double range(int dimension) {
        return most(dimension) - least(dimension);
    }

    /** How many decimals its values need. */
    int decimals() {
        return Decimals.within(tolerance / 3);
    }

    private double distance(int sample, double[] value) {
        double most = 0;
        for (int d = 0; d < value.length; d++) {
            most = Math.max(most, Math.abs(values[d][sample] - value[d]));
        }
        return most;
    }
}
