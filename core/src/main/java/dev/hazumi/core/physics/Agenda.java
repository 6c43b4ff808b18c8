package dev.hazumi.core.physics;

import java.util.Arrays;

/** The foreseen events of a substep, earliest first: a binary heap. */
final class Agenda {
    // The event that take() removed last.
    double time = Double.NaN;
    int ball;
    int other;
    /** What the two bodies' counts of hits added up to when it was foreseen; if that has changed, it is void. */
    int stamp;

    private double[] times;
    /** For each place in the heap, where its event's ball, other and stamp are in {@link #details}. */
    private int[] slots;

    private int[] details;
    private int size;
    private int detailsEnd;

    Agenda(int capacity) {
        times = new double[capacity];
        slots = new int[capacity];
        details = new int[3 * capacity];
    }

    void add(double when, int first, int second, int hits) {
        if (detailsEnd == details.length) {
            times = Arrays.copyOf(times, 2 * times.length);
            slots = Arrays.copyOf(slots, times.length);
            details = Arrays.copyOf(details, 3 * times.length);
        }
        details[detailsEnd] = first;
        details[detailsEnd + 1] = second;
        details[detailsEnd + 2] = hits;
        siftUp(size++, when, detailsEnd);
        detailsEnd += 3;
    }

    /** Removes the earliest event into this object's fields; false when there is none. */
    boolean take() {
        if (size == 0) {
            detailsEnd = 0;
            return false;
        }
        time = times[0];
        ball = details[slots[0]];
        other = details[slots[0] + 1];
        stamp = details[slots[0] + 2];
        // The hole sinks to the bottom and the last event rises from there, which takes half the comparisons.
        int last = --size;
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            int earlier = child + (times[child + 1] < times[child] ? 1 : 0);
            times[hole] = times[earlier];
            slots[hole] = slots[earlier];
            hole = earlier;
        }
        if (hole < last) {
            siftUp(hole, times[last], slots[last]);
        }
        return true;
    }

    private void siftUp(int from, double when, int slot) {
        int hole = from;
        while (hole > 0 && times[(hole - 1) >> 1] > when) {
            times[hole] = times[(hole - 1) >> 1];
            slots[hole] = slots[(hole - 1) >> 1];
            hole = (hole - 1) >> 1;
        }
        times[hole] = when;
        slots[hole] = slot;
    }
}
