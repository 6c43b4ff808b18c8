package dev.hazumi.export.vector.fit;

/** Finds the samples that have to be keys: both sides of a jump and, of a position, its impacts, apexes and rests. */
final class Landmarks {
    /** An apex or an impact counts if it makes a difference of this many tolerances. */
    private static final double PROMINENCE = 4;
    /** The time in which an impact has to make that difference, s. */
    private static final double IMPACT_SECONDS = 0.03;

    private static final double LEAST_REST_SECONDS = 0.1;

    final boolean[] isKey;
    /** The keys where a position turns smoothly, so that its true apex may lie between two samples. */
    final boolean[] isApex;

    private final Series series;
    private final double[] values;

    Landmarks(Series series) {
        this.series = series;
        values = series.values[0];
        isKey = new boolean[series.count];
        isApex = new boolean[series.count];
        for (int i = 0; i < series.count; i++) {
            isKey[i] = i == series.count - 1 || series.isJump(i) || series.isJump(i - 1);
        }
        if (series.property.isPosition()) {
            markImpacts();
            markRests();
            markApexes();
        }
    }

    private void markImpacts() {
        for (int i = 0; i < series.count; i++) {
            if (series.impact[i] && isInFlight(i)) {
                double change = Math.abs(series.slope(0, i) - series.slope(0, i - 1));
                isKey[i] = change * IMPACT_SECONDS > PROMINENCE * series.leeway[i];
            }
        }
    }

    private void markRests() {
        int start = 0;
        for (int i = 0; i < series.count; i++) {
            if (!series.isUnbroken(i) || values[i + 1] != values[start]) {
                if (series.times[i] - series.times[start] >= LEAST_REST_SECONDS) {
                    isKey[start] = true;
                    isKey[i] = true;
                }
                start = i + 1;
            }
        }
    }

    private void markApexes() {
        int lowest = 0;
        int highest = 0;
        int direction = 0;
        for (int i = 1; i < series.count; i++) {
            lowest = values[i] < values[lowest] ? i : lowest;
            highest = values[i] > values[highest] ? i : highest;
            double enough = PROMINENCE * series.leeway[i];
            if (direction >= 0 && values[highest] - values[i] > enough) {
                markApex(direction == 0 ? 0 : highest);
                direction = -1;
                lowest = i;
            } else if (direction <= 0 && values[i] - values[lowest] > enough) {
                markApex(direction == 0 ? 0 : lowest);
                direction = 1;
                highest = i;
            }
        }
    }

    private void markApex(int sample) {
        isApex[sample] = !isKey[sample] && !series.impact[sample] && isInFlight(sample);
        isKey[sample] = true;
    }

    private boolean isInFlight(int sample) {
        return series.isUnbroken(sample - 1)
                && series.isUnbroken(sample)
                && !series.isJump(sample - 1)
                && !series.isJump(sample);
    }
}
