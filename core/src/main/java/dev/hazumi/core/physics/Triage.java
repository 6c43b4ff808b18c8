package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Pairs.FIRST;
import static dev.hazumi.core.physics.Pairs.LEEWAY;
import static dev.hazumi.core.physics.Pairs.SECOND;
import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.CARRIED_X;
import static dev.hazumi.core.physics.Rows.CARRIED_Y;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

import dev.hazumi.core.math.Portable;

/** Sorts the pairs at the start of a substep: too far apart to matter, resting, or on the way to an impact. */
final class Triage {
    /** The pairs that the sweep must follow. */
    int[] urgent = {};

    int urgentCount;

    private final World world;
    private final double[] rows;
    private final Pairs pairs;
    private final Touch touch;
    private final Sleep sleep;
    /** The pairs with a ball that is awake. */
    private int[] active = {};

    private int activeCount;
    /** How far the pairs have been looked through for those. */
    private int listedEnd;

    Triage(World world) {
        this.world = world;
        rows = world.rows;
        pairs = world.pairs;
        touch = world.touch;
        sleep = world.sleep;
    }

    /** Has the active pairs listed afresh, after pairs have moved or balls have woken or fallen asleep. */
    void relist() {
        listedEnd = 0;
    }

    void run() {
        active = Room.in(active, pairs.end >> 2);
        urgent = Room.in(urgent, pairs.end >> 2);
        urgentCount = 0;
        world.contacts.end = 0;
        listActive();
        sort();
        if (listedEnd == 0) {
            // Balls have woken, and need their contacts too.
            for (int k = 0; k < sleep.awakeCount; k++) {
                rows[sleep.awake[k] + CARRIED_X] = 0;
                rows[sleep.awake[k] + CARRIED_Y] = 0;
            }
            run();
        }
    }

    private void listActive() {
        if (listedEnd == 0) {
            activeCount = 0;
            listedEnd = Pairs.SIZE;
        }
        for (; listedEnd < pairs.end; listedEnd += Pairs.SIZE) {
            if (sleep.state(pairs.links[listedEnd + FIRST]) + sleep.state(pairs.links[listedEnd + SECOND])
                    > Balls.AWAKE) {
                active[activeCount++] = listedEnd;
            }
        }
    }

    private void sort() {
        int[] links = pairs.links;
        double[] impulses = pairs.impulses;
        for (int k = 0; k < activeCount; k++) {
            int pair = active[k];
            int a = links[pair + FIRST];
            int b = links[pair + SECOND];
            if (b > world.ground) {
                sortSolid(pair, a, b);
            } else if (impulses[pair] > 0 || mayTouch(a, b)) {
                sortBalls(pair, a, b);
            }
        }
    }

    /** The squared distance of two balls falls no faster in this substep than it does now. */
    private boolean mayTouch(int a, int b) {
        double dx = rows[b + X] - rows[a + X];
        double dy = rows[b + Y] - rows[a + Y];
        double closing = dx * (rows[a + VX] - rows[b + VX]) + dy * (rows[a + VY] - rows[b + VY]);
        double watched = (rows[a + RADIUS] + rows[b + RADIUS]) * (1 + Tuning.CONTACT_MARGIN);
        return dx * dx + dy * dy - world.substep * (closing + Math.abs(closing)) <= watched * watched;
    }

    private void sortBalls(int pair, int a, int b) {
        int slotA = sleep.slot(a, b);
        int slotB = sleep.slot(b, a);
        touch.aim(a, b, rows[b + X] - rows[a + X], rows[b + Y] - rows[a + Y]);
        if (pairs.impulses[pair] == 0) {
            touch.closing = touch.along(a, b, VX);
            if (touch.isLively(a, b)) {
                if (touch.closing > 0) {
                    urgent[urgentCount++] = pair;
                    return;
                }
                if (touch.gap > -2 * Tuning.CONTACT_MARGIN * rows[a + RADIUS]) {
                    return;
                }
            }
        }
        world.contacts.add(pair, a, b, slotA, slotB);
    }

    private void sortSolid(int pair, int ball, int solid) {
        touch.measure(ball, solid);
        // Contacts may yet throw the ball anywhere, so the sweep looks at every solid in reach.
        urgent[urgentCount++] = pair;
        pairs.impulses[pair + LEEWAY] =
                touch.gap / world.substep - world.solid(solid).topSpeed();
        if (world.solid(solid).topSpeed() > 0) {
            sleep.stir(ball);
        }
        double speed = Portable.positive(touch.closing) + Math.abs(touch.along(ball, solid, AX)) * world.substep;
        if (touch.gap > Tuning.CONTACT_MARGIN * rows[ball + RADIUS] + speed * world.substep
                || (pairs.impulses[pair] == 0 && touch.isLively(ball, solid))) {
            pairs.impulses[pair] = 0;
        } else {
            world.contacts.add(pair, ball, solid, ball, world.ground);
        }
    }
}
