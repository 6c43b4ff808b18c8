package dev.hazumi.core.physics;

import java.util.Arrays;

/**
 * Pairs of bodies that may touch, with the impulses that carry over from one substep to the next. A body is a ball's
 * number or, from the number of balls on, a solid's. Pair p is two links: 2p leads from its first body, always a ball,
 * to its second, and 2p + 1 leads back.
 */
final class Pairs {
    int count;
    /** Each body's first link, or -1. */
    final int[] firstLink;

    int[] nextLink;
    /** The body that each link leads to. */
    int[] target;

    double[] normalImpulse;
    /** For pair p, the sliding friction's impulse at 2p and the rolling resistance's at 2p + 1. */
    double[] frictionImpulse;

    Pairs(int bodies, int capacity) {
        firstLink = new int[bodies];
        nextLink = new int[2 * capacity];
        target = new int[2 * capacity];
        normalImpulse = new double[capacity];
        frictionImpulse = new double[2 * capacity];
        clear();
    }

    void clear() {
        count = 0;
        Arrays.fill(firstLink, -1);
    }

    void add(int first, int second) {
        if (count == normalImpulse.length) {
            nextLink = Arrays.copyOf(nextLink, 3 * count + 2 - count % 2);
            target = Arrays.copyOf(target, nextLink.length);
            frictionImpulse = Arrays.copyOf(frictionImpulse, nextLink.length);
            normalImpulse = Arrays.copyOf(normalImpulse, nextLink.length >> 1);
        }
        normalImpulse[count] = 0;
        int link = 2 * count++;
        target[link] = second;
        nextLink[link] = firstLink[first];
        firstLink[first] = link;
        target[link + 1] = first;
        nextLink[link + 1] = firstLink[second];
        firstLink[second] = link + 1;
    }

    /** The link from one body to another, or -1. */
    int find(int from, int to) {
        int link = firstLink[from];
        while (link >= 0 && target[link] != to) {
            link = nextLink[link];
        }
        return link;
    }

    /** Gives a listed pair that bears no load a first impulse, which makes it a contact. */
    void engage(int first, int second, double impulse) {
        int pair = find(first, second) >> 1;
        if (normalImpulse[pair] == 0) {
            normalImpulse[pair] = impulse;
            frictionImpulse[2 * pair] = 0;
            frictionImpulse[2 * pair + 1] = 0;
        }
    }

    /** Takes over the impulses of the pairs that an older list also has. */
    void inherit(Pairs older) {
        for (int pair = 0; pair < older.count; pair++) {
            if (older.normalImpulse[pair] > 0) {
                int link = find(older.target[2 * pair + 1], older.target[2 * pair]);
                if (link >= 0) {
                    normalImpulse[link >> 1] = older.normalImpulse[pair];
                    frictionImpulse[link] = older.frictionImpulse[2 * pair];
                    frictionImpulse[link + 1] = older.frictionImpulse[2 * pair + 1];
                }
            }
        }
    }
}
