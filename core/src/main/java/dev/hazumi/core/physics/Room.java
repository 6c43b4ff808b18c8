package dev.hazumi.core.physics;

import java.util.Arrays;

/** Grows the solver's lists when a scene gets denser than it has been. */
final class Room {
    /** Each list starts with this much room beyond what its balls usually need, so a small scene never grows one. */
    static final int SPARE = 4096;

    private Room() {}

    /** The list itself if it is longer than {@code length}, and else a longer copy. */
    static int[] in(int[] list, int length) {
        return length < list.length ? list : Arrays.copyOf(list, longer(length));
    }

    static double[] in(double[] list, int length) {
        return length < list.length ? list : Arrays.copyOf(list, longer(length));
    }

    /** By a quarter: doubling would take a gas to nearly 1 KB a ball. */
    private static int longer(int length) {
        return length + (length >> 2) + SPARE;
    }
}
