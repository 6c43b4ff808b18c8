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
    /** Beside the impulses: the most that sliding friction can give in this substep. */
    static final int GRIP = 3;

    /** By each body's number, where the first body that it is paired with is in the links. */
    final int[] firstLink;

    int[] links = {};
    double[] impulses = {};
    int end = SIZE;

    Pairs(int bodies) {
        firstLink = new int[bodies];
    }

    /** Drops the pairs that bear no load. The others move to the front. */
    void dropIdle() {
        int oldEnd = end;
        end = SIZE;
        Arrays.fill(firstLink, 0);
        for (int pair = SIZE; pair < oldEnd; pair += SIZE) {
            double impulse = impulses[pair];
            if (impulse > 0) {
                double slide = impulses[pair + SLIDE];
                double roll = impulses[pair + ROLL];
                add(links[pair + FIRST], links[pair + SECOND]);
                carry(end - SIZE, impulse, slide, roll);
            }
        }
    }

    /** In either order. */
    void add(int one, int other) {
        int pair = end;
        end += SIZE;
        if (end >= links.length) {
            links = Room.in(links, end);
            impulses = Room.in(impulses, end);
        }
        // Sorts them without a branch to mispredict.
        int first = one + ((other - one) & (other - one) >> 31);
        int second = one + other - first;
        link(pair + FIRST, second, first);
        link(pair + SECOND, first, second);
        carry(pair, 0, 0, 0);
    }

    private void carry(int pair, double impulse, double slide, double roll) {
        impulses[pair] = impulse;
        impulses[pair + SLIDE] = slide;
        impulses[pair + ROLL] = roll;
    }

    private void link(int at, int from, int to) {
        links[at] = to;
        links[at + 1] = firstLink[from >> Rows.SHIFT];
        firstLink[from >> Rows.SHIFT] = at;
    }
}
