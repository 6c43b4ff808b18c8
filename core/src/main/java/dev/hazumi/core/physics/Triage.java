package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Pairs.FIRST;
import static dev.hazumi.core.physics.Pairs.SECOND;
import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

import dev.hazumi.core.math.Portable;

/** Sorts the pairs at the start of a substep: too far apart to matter, resting, or on the way to an impact. */
final class Triage {
    /** The pairs of balls that the sweep must follow. */
    int[] urgent = {};

    int urgentCount;
    /** The pairs of a ball that is awake with a solid or a sleeper. */
    int[] border = {};

    int borderCount;

    private final World world;
    private final double[] rows;
    private final Pairs pairs;
    private final Touch touch;
    private final Sleep sleep;
    private final Contacts contacts;
    /** The pairs of balls of which one is awake. */
    private int[] active = {};

    private int activeCount;
    /** How far the pairs have been looked through for those. */
    private int listedEnd;
    /** The first so many of the border's pairs have their {@link Sides}. */
    private int measuredCount;

    Triage(World world) {
        this.world = world;
        rows = world.rows;
        pairs = world.pairs;
        touch = world.touch;
        sleep = world.sleep;
        contacts = world.contacts;
    }

    /** The side of the border's kth pair. */
    static int side(int k) {
        return Sides.SIZE * (k + 1);
    }

    /** Has the active pairs listed afresh, after pairs have moved or balls have woken or fallen asleep. */
    void relist() {
        listedEnd = 0;
    }

    void run() {
        active = Room.in(active, pairs.end >> 2);
        urgent = Room.in(urgent, pairs.end >> 2);
        border = Room.in(border, pairs.end >> 2);
        // Balls that wake need their contacts too.
        do {
            listActive();
            contacts.clear(activeCount + borderCount);
            sortBorder();
        } while (listedEnd == 0);
        measuredCount = borderCount;
        sift();
        sortClose();
    }

    /** Counts without branches, which the processor would mispredict. */
    private void listActive() {
        if (listedEnd == 0) {
            activeCount = 0;
            borderCount = 0;
            measuredCount = 0;
            listedEnd = Pairs.SIZE;
        }
        for (int pair = listedEnd; pair < pairs.end; pair += Pairs.SIZE) {
            int other = pairs.links[pair + SECOND];
            int states = sleep.state(pairs.links[pair + FIRST]) + sleep.state(other);
            border[borderCount] = pair;
            borderCount += states == Balls.AWAKE + Balls.ASLEEP ? 1 : 0;
            active[activeCount] = pair;
            activeCount += (states > Balls.AWAKE ? 1 : 0) & (other < world.ground ? 1 : 0);
        }
        listedEnd = pairs.end;
    }

    private void sortBorder() {
        for (int k = 0; k < borderCount; k++) {
            int pair = border[k];
            int a = pairs.links[pair + FIRST];
            int b = pairs.links[pair + SECOND];
            if (b > world.ground) {
                if (world.solid(b).topSpeed() > 0) {
                    sleep.stir(a);
                }
                if (k >= measuredCount || pairs.impulses[pair] > 0 || !world.sides.staysClear(side(k), a, b)) {
                    sortSolid(side(k), pair, a, b);
                }
            } else if (pairs.impulses[pair] > 0 || mayTouch(a, b) > 0) {
                sleep.disturb(a, b);
                sleep.disturb(b, a);
            }
        }
    }

    /** Pairs that bear a load go on resting. Of the others, those that may touch are urgent for now. */
    private void sift() {
        int count = 0;
        for (int k = 0; k < activeCount; k++) {
            int pair = active[k];
            if (pairs.impulses[pair] > 0) {
                contacts.add(pair, 0);
            } else {
                urgent[count] = pair;
                count += mayTouch(pairs.links[pair + FIRST], pairs.links[pair + SECOND]);
            }
        }
        urgentCount = count;
    }

    /** 1 or 0. The squared distance of two balls falls no faster in this substep than it does now. */
    private int mayTouch(int a, int b) {
        double dx = rows[b + X] - rows[a + X];
        double dy = rows[b + Y] - rows[a + Y];
        double closing = dx * (rows[a + VX] - rows[b + VX]) + dy * (rows[a + VY] - rows[b + VY]);
        double watched = (rows[a + RADIUS] + rows[b + RADIUS]) * (1 + Tuning.CONTACT_MARGIN);
        return dx * dx + dy * dy - world.substep * (closing + Math.abs(closing)) <= watched * watched ? 1 : 0;
    }

    /** Keeps those urgent that close fast, drops those that part fast, and lets the others rest. */
    private void sortClose() {
        int count = 0;
        for (int k = 0; k < urgentCount; k++) {
            int pair = urgent[k];
            int a = pairs.links[pair + FIRST];
            int b = pairs.links[pair + SECOND];
            touch.aim(a, b, rows[b + X] - rows[a + X], rows[b + Y] - rows[a + Y]);
            touch.closing = touch.along(a, b, VX);
            boolean lively = touch.isLively(a, b);
            if (lively && touch.closing > 0) {
                urgent[count++] = pair;
            } else if (!lively || touch.gap <= -2 * Tuning.CONTACT_MARGIN * rows[a + RADIUS]) {
                contacts.add(pair, 0);
            }
        }
        urgentCount = count;
    }

    private void sortSolid(int side, int pair, int ball, int solid) {
        touch.measure(ball, solid);
        double radius = rows[ball + RADIUS];
        double margin = Tuning.CONTACT_MARGIN * radius;
        double speed = Portable.positive(touch.closing) + Math.abs(touch.along(ball, solid, AX)) * world.substep;
        double leeway = touch.gap;
        if (touch.gap > margin + speed * world.substep || (pairs.impulses[pair] == 0 && touch.isLively(ball, solid))) {
            pairs.impulses[pair] = 0;
        } else {
            contacts.add(pair, side);
            // The contact holds the ball, unless another one throws it at the solid or presses it in to its core.
            leeway = Math.min(Portable.positive(leeway) + margin, leeway + (1 - Tuning.CORE) * radius);
        }
        world.sides.note(side, ball, solid, leeway);
    }
}
