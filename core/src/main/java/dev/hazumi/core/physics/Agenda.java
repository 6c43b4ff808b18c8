package dev.hazumi.core.physics;

import static dev.hazumi.core.math.Portable.FRACTIONAL_ZERO;

/**
 * The foreseen events of a substep, earliest first. The substep is cut into slices that hold about one event each.
 * Each slice is a skew heap, so that it may as well hold them all.
 */
final class Agenda {
    private static final int MOST_SLICES = 4096;

    /** The time of the event that was taken last, or of the substep's start. */
    double now = FRACTIONAL_ZERO;

    /** The event that was taken last. */
    double event = FRACTIONAL_ZERO;

    /** The root of each slice, the latest first. After them, the two children of each node, or 0. */
    private int[] links = new int[2 * MOST_SLICES];
    /** Beside each node's children, its time and its event. */
    private double[] values = new double[2 * MOST_SLICES];

    private int end = MOST_SLICES;
    /** The last node that was given back. Its first link is the one before. */
    private int free;

    private int slice;
    private double slicesPerSecond = FRACTIONAL_ZERO;

    /** Starts a substep, for about this many events. Times count back from its end. */
    void start(double seconds, int events) {
        now = -seconds;
        slice = Math.min(events, MOST_SLICES - 1);
        slicesPerSecond = (slice + 0.5) / now;
    }

    /** The time is from now up to 0. */
    void add(double time, double what) {
        int node = free;
        if (node == 0) {
            node = end;
            end += 2;
            links = Room.in(links, end);
            values = Room.in(values, end);
        }
        free = links[node];
        links[node] = 0;
        links[node + 1] = 0;
        values[node] = time;
        values[node + 1] = what;
        int root = (int) (time * slicesPerSecond);
        merge(root, links[root], node);
    }

    /** Takes the earliest event, if any is left. */
    boolean next() {
        for (; slice >= 0; slice--) {
            int node = links[slice];
            if (node > 0) {
                now = values[node];
                event = values[node + 1];
                merge(slice, links[node], links[node + 1]);
                links[node] = free;
                free = node;
                return true;
            }
        }
        return false;
    }

    /** Makes one heap of two, and puts its root in this place of the links. */
    private void merge(int place, int one, int other) {
        while (one > 0 && other > 0) {
            int first = values[one] < values[other] ? one : other;
            other += one - first;
            links[place] = first;
            place = first;
            one = links[first + 1];
            links[first + 1] = links[first];
        }
        links[place] = one + other;
    }
}
