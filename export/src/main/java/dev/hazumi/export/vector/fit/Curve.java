package dev.hazumi.export.vector.fit;

import dev.hazumi.core.stagger.Easing;
import java.util.List;

/** Keyframes from the start of a loop to its end. Channels share curves, so a curve is known by its identity. */
public final class Curve {
    public static final Easing LINEAR = new Easing(0, 0, 1, 1);

    /**
     * A value at a time of the {@link Clock}.
     *
     * @param easing the way from here to the next key
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    public record Key(double time, double[] value, Easing easing) {}

    public final Property property;
    public final List<Key> keys;
    /** Of its values. */
    public final int decimals;

    Curve(Property property, List<Key> keys, int decimals) {
        this.property = property;
        this.keys = keys;
        this.decimals = decimals;
    }

    /** Whether this number of the value ever differs from {@code usual}. */
    public boolean departs(int dimension, double usual) {
        for (Key key : keys) {
            if (key.value[dimension] != usual) {
                return true;
            }
        }
        return false;
    }

    /** Writes the value at a time, which wraps round the loop. */
    void valueAt(double time, double[] into) {
        double length = keys.getLast().time;
        double at = time >= 0 && time <= length ? time : time - length * Math.floor(time / length);
        int low = 0;
        int high = keys.size() - 1;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (keys.get(middle).time <= at) {
                low = middle;
            } else {
                high = middle;
            }
        }
        between(keys.get(low), keys.get(high), at, into);
    }

    /** Writes the value at a time between two keys. */
    private static void between(Key from, Key to, double time, double[] into) {
        double share = (time - from.time) / (to.time - from.time);
        double progress = from.easing.equals(LINEAR) ? share : from.easing.at(share);
        for (int d = 0; d < into.length; d++) {
            into[d] = from.value[d] + progress * (to.value[d] - from.value[d]);
        }
    }
}
