package dev.hazumi.core.physics;

/** The foreseen events of a substep, earliest first: a binary heap of times, each followed by its event. */
final class Agenda {
    /** The earliest is at 2, and the two after the one at i are at 2i and 2i + 2. */
    private double[] heap = {};

    private int last;

    boolean isEmpty() {
        return last == 0;
    }

    double firstTime() {
        return heap[2];
    }

    double firstEvent() {
        return heap[3];
    }

    void add(double time, double event) {
        last += 2;
        heap = Room.in(heap, last + 3);
        heap[last] = time;
        heap[last + 1] = event;
        rise(last, last);
    }

    /** The hole sinks to the bottom and the last event rises from there, which takes half the comparisons. */
    void removeFirst() {
        int hole = 2;
        while (2 * hole < last) {
            int child = 2 * hole + 2 * (heap[2 * hole + 2] < heap[2 * hole] ? 1 : 0);
            heap[hole] = heap[child];
            heap[hole + 1] = heap[child + 1];
            hole = child;
        }
        rise(last, hole);
        last -= 2;
    }

    /** Puts the event that is at one place into a hole, or as far above it as its time calls for. */
    private void rise(int from, int to) {
        double time = heap[from];
        double event = heap[from + 1];
        int hole = to;
        while (hole > 2 && heap[hole >> 2 << 1] > time) {
            int parent = hole >> 2 << 1;
            heap[hole] = heap[parent];
            heap[hole + 1] = heap[parent + 1];
            hole = parent;
        }
        heap[hole] = time;
        heap[hole + 1] = event;
    }
}
