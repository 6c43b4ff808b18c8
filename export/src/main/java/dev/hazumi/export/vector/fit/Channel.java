package dev.hazumi.export.vector.fit;

import org.jspecify.annotations.Nullable;

/**
 * One property of one sprite.
 *
 * @param curve null where the property never changes
 * @param lead how far along its curve it is at time 0, in the units of the {@link Clock}
 * @param still its value when nothing may move, which without a curve is its only one
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
public record Channel(@Nullable Curve curve, double lead, double[] still) {
    public static Channel of(double... value) {
        return new Channel(null, 0, value);
    }

    /** Its value at time 0. */
    double[] first() {
        double[] value = still.clone();
        if (curve != null) {
            curve.valueAt(lead, value);
        }
        return value;
    }

    /** Whether it is {@code usual} all the time, in this number of its value. */
    public boolean staysAt(int dimension, double usual) {
        return curve == null ? still[dimension] == usual : !curve.departs(dimension, usual);
    }
}
