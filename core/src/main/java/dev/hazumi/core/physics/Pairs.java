package dev.hazumi.core.physics;

import java.util.Arrays;

/**
 * Pairs of bodies that may touch, with the impulses that carry over from one substep to the next. A pair is named by
 * where its four places in {@link #links} and in {@link #impulses} start. Pair 0 is never used, and ends a list.
 */
final class Pairs {
    static final int SIZE = 4;

    /** In the links: the earlier body, always a ball. Each body is followed by the next link of the other one. */
    static final int FIRST = 0;

    static final int SECOND = 2;

    /** In the impulses, after the one along the normal: that of sliding friction, and that of rolling resistance. */
    static final int SLIDE = 1;

    static final int ROLL = 2;
    /** Beside the impulses: a speed below which a ball cannot touch a solid in this substep. */
    static final int LEEWAY = 3;

    /** By each body's number, where the first body that it is paired with is in the links. */
    final int[] firstLink;

    int[] links;
    double[] impulses;
    int end = SIZE;

    Pairs(int bodies) {
        firstLink = new int[bodies];
        links = new int[3 * SIZE * bodies + Room.SPARE];
        impulses = new double[links.length];
    }

    /** Drops the pairs that bear no load. The others move to the front. */
    void dropIdle() {
        int oldEnd = end;
        end = SIZE;
        Arrays.fill(firstLink, 0);
        for (int pair = SIZE; pair < oldEnd; pair += SIZE) {
            if (impulses[pair] > 0) {
                for (int k = 0; k <= ROLL; k++) {
                    impulses[end + k] = impulses[pair + k];
                }
                add(links[pair + FIRST], links[pair + SECOND]);
            }
        }
        Arrays.fill(impulses, end, oldEnd, 0);
    }

    void add(int first, int second) {
        if (end + SIZE >= links.length) {
            links = Room.in(links, end + SIZE);
            impulses = Room.in(impulses, end + SIZE);
        }
        link(second, first);
        link(first, second);
    }

    private void link(int from, int to) {
        links[end] = to;
        links[end + 1] = firstLink[from >> Rows.SHIFT];
        firstLink[from >> Rows.SHIFT] = end;
        end += 2;
    }
}
