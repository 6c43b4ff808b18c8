package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Pairs.FIRST;
import static dev.hazumi.core.physics.Pairs.SECOND;
import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.PULL_X;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

import dev.hazumi.core.math.Portable;

/** Sorts the pairs at the start of a substep: too far apart to matter, resting, or on the way to an impact. */
final class Triage {
    /** In the sides, after the x and y of the normal: how far the ball may close before the sweep must look. */
    private static final int LEEWAY = 2;

    private static final int SIDE = 3;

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
    /** For each of the border's pairs that has a solid, which way and how far that is. */
    private double[] sides = {};
    /** How far the pairs have been looked through for those. */
    private int listedEnd;

    Triage(World world) {
        this.world = world;
        rows = world.rows;
        pairs = world.pairs;
        touch = world.touch;
        sleep = world.sleep;
        contacts = world.contacts;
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
        contacts.solidEnd = contacts.end;
        sift();
        sortClose();
    }

    /** Counts without branches, which the processor would mispredict. */
    private void listActive() {
        if (listedEnd == 0) {
            activeCount = 0;
            borderCount = 0;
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
        sides = Room.in(sides, SIDE * borderCount);
        for (int k = 0; k < borderCount; k++) {
            int pair = border[k];
            int a = pairs.links[pair + FIRST];
            int b = pairs.links[pair + SECOND];
            if (b > world.ground) {
                sortSolid(k, pair, a, b);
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
                contacts.add(pair);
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
                contacts.add(pair);
            }
        }
        urgentCount = count;
    }

    private void sortSolid(int k, int pair, int ball, int solid) {
        touch.measure(ball, solid);
        if (world.solid(solid).topSpeed() > 0) {
            sleep.stir(ball);
        }
        double radius = rows[ball + RADIUS];
        double margin = Tuning.CONTACT_MARGIN * radius;
        double speed = Portable.positive(touch.closing) + Math.abs(touch.along(ball, solid, AX)) * world.substep;
        double leeway = touch.gap;
        if (touch.gap > margin + speed * world.substep || (pairs.impulses[pair] == 0 && touch.isLively(ball, solid))) {
            pairs.impulses[pair] = 0;
        } else {
            contacts.addSolid(pair, solid);
            // The contact holds the ball, unless another one throws it at the solid or presses it in to its core.
            leeway = Math.min(Portable.positive(leeway) + margin, leeway + (1 - Tuning.CORE) * radius);
        }
        sides[SIDE * k] = touch.normalX;
        sides[SIDE * k + 1] = touch.normalY;
        sides[SIDE * k + LEEWAY] = leeway;
    }

    /**
     * Whether the ball of the border's kth pair can use up its leeway to a solid in this substep, now that the
     * contacts have set its path. A solid that moves or is hollow may come round its tangent.
     */
    boolean mayReach(int k, int ball, int solid) {
        double closing = world.solid(solid).isStillAndConvex()
                ? sides[SIDE * k] * rows[ball + VX]
                        + sides[SIDE * k + 1] * rows[ball + VY]
                        + Rows.bound(rows, ball + PULL_X) * world.substep
                : Paths.topSpeed(world, ball) + world.solid(solid).topSpeed();
        return Portable.positive(closing) * world.substep >= sides[SIDE * k + LEEWAY];
    }
}
