package dev.hazumi.core.physics;

import java.util.Arrays;

/** Sorts the pairs at the start of a substep: too far apart to matter, resting, or on the way to an impact. */
final class Triage {
    /** The pairs that the sweep must follow. */
    int[] urgent = {};

    int urgentCount;
    /** The impulse that each ball's contacts gave it in the substep before; the world applies and clears it. */
    final double[] carriedX;

    final double[] carriedY;

    private final Balls balls;
    private final Solid[] solids;
    private final Neighbours neighbours;
    private final Surfaces surfaces;
    private final Contacts contacts;
    private final Islands islands;
    private final boolean rough;

    /** The pairs with a ball that is awake. */
    private int[] active = {};

    private int activeCount;
    private int pairsSeen;
    private int versionSeen;

    Triage(World world) {
        balls = world.balls;
        solids = world.solids.all;
        neighbours = world.neighbours;
        surfaces = world.surfaces;
        contacts = world.contacts;
        islands = world.islands;
        rough = world.rough;
        carriedX = balls.column();
        carriedY = balls.column();
    }

    void run(double time) {
        sort(time);
        // A contact that woke an island brings the island's own contacts into play.
        while (versionSeen != version()) {
            Arrays.fill(carriedX, 0);
            Arrays.fill(carriedY, 0);
            sort(time);
        }
    }

    private int version() {
        return neighbours.generation + islands.changes;
    }

    private void sort(double time) {
        Pairs pairs = neighbours.pairs;
        listActive(pairs);
        contacts.clear(active.length);
        urgentCount = 0;
        sortActive(pairs.target, pairs.normalImpulse, time);
    }

    private void sortActive(int[] target, double[] impulses, double time) {
        double[] x = balls.x;
        double[] y = balls.y;
        double[] vx = balls.vx;
        double[] vy = balls.vy;
        double[] radius = balls.radius;
        double substep = surfaces.substep;
        int ballCount = balls.count;
        for (int k = 0; k < activeCount; k++) {
            int pair = active[k];
            int a = target[2 * pair + 1];
            int b = target[2 * pair];
            if (b >= ballCount) {
                sortSolid(pair, a, solids[b - ballCount], time);
                continue;
            }
            double dx = x[b] - x[a];
            double dy = y[b] - y[a];
            double square = dx * dx + dy * dy;
            double parting = dx * (vx[b] - vx[a]) + dy * (vy[b] - vy[a]);
            double touch = radius[a] + radius[b];
            double watched = touch * (1 + Tuning.CONTACT_MARGIN);
            // The squared distance falls no faster than it does now, so this rules out most pairs without a root.
            if (square + substep * (parting - Math.abs(parting)) > watched * watched) {
                impulses[pair] = 0;
                continue;
            }
            double distance = Math.sqrt(square);
            double inverse = 1 / distance;
            // Balls on the very same spot part in a direction of their own, so that a crowd does not form a line.
            double nx = square > 0 ? dx * inverse : (a + b) % 3 == 0 ? -0.6 : 0.6;
            double ny = square > 0 ? dy * inverse : a % 2 == 0 ? 0.8 : -0.8;
            double impulse = impulses[pair];
            if (impulse == 0 && square > 0 && surfaces.bounces(a, b, nx, ny, Math.abs(parting) * inverse)) {
                if (parting < 0) {
                    urgent[urgentCount++] = pair;
                    continue;
                }
                if (distance > touch * (1 - Tuning.CONTACT_MARGIN)) {
                    continue;
                }
            }
            int contact = addContact(pair, a, b, nx, ny, distance - touch, 0.5 * touch, impulse);
            if (rough) {
                contacts.friction[contact] = surfaces.friction(a, b);
                contacts.surfaceTangent[contact] = 0;
            }
            // A pair that bears a load is within one island, so both are awake already.
            if (impulse == 0) {
                islands.wake(a);
                islands.wake(b);
            }
        }
    }

    private void sortSolid(int pair, int ball, Solid solid, double time) {
        // Contacts may yet throw the ball anywhere, so the sweep follows every solid in reach.
        urgent[urgentCount++] = pair;
        double[] impulses = neighbours.pairs.normalImpulse;
        double radius = balls.radius[ball];
        double gap = solid.distance(balls.x[ball], balls.y[ball], time) - radius;
        double nx = -solid.normalX;
        double ny = -solid.normalY;
        double closing = (balls.vx[ball] - solid.velocityX) * nx + (balls.vy[ball] - solid.velocityY) * ny;
        double fall = Math.abs(balls.ax[ball] * nx + balls.ay[ball] * ny) * surfaces.substep;
        if (solid.topSpeed() > 0) {
            islands.stir(ball);
        }
        if (gap > Tuning.CONTACT_MARGIN * radius + (Math.max(0, closing) + fall) * surfaces.substep
                || (impulses[pair] == 0 && surfaces.bounces(ball, solid, Math.abs(closing)))) {
            impulses[pair] = 0;
            return;
        }
        int contact = addContact(pair, ball, balls.count, nx, ny, gap, radius, impulses[pair]);
        contacts.surfaceNormal[contact] = solid.velocityX * nx + solid.velocityY * ny;
        contacts.allowance[contact] += contacts.surfaceNormal[contact];
        contacts.surfaceTangent[contact] = solid.velocityY * nx - solid.velocityX * ny;
        contacts.friction[contact] = surfaces.friction(ball, solid);
    }

    private int addContact(int pair, int a, int b, double nx, double ny, double gap, double radius, double impulse) {
        Contacts list = contacts;
        int k = list.count++;
        list.pair[k] = pair;
        list.first[k] = a;
        list.second[k] = b;
        list.normalX[k] = nx;
        list.normalY[k] = ny;
        list.mass[k] = 1 / (balls.inverseMass[a] + balls.inverseMass[b]);
        double pushOut = Tuning.PUSH_OUT_SHARE * gap;
        double limit = -Tuning.PUSH_OUT_LIMIT * radius;
        list.allowance[k] = (gap > 0 ? gap : pushOut > limit ? pushOut : limit) / surfaces.substep;
        list.surfaceNormal[k] = 0;
        carriedX[a] -= impulse * nx;
        carriedY[a] -= impulse * ny;
        carriedX[b] += impulse * nx;
        carriedY[b] += impulse * ny;
        return k;
    }

    private void listActive(Pairs pairs) {
        if (versionSeen != version() || active.length < pairs.count) {
            versionSeen = version();
            activeCount = 0;
            pairsSeen = 0;
            if (active.length < pairs.normalImpulse.length) {
                active = new int[pairs.normalImpulse.length];
                urgent = new int[active.length];
            }
        }
        int[] state = balls.state;
        int laneLength = (pairs.count - pairsSeen + Tuning.LANES - 1) / Tuning.LANES;
        for (int start = pairsSeen; start < pairsSeen + laneLength; start++) {
            for (int pair = start; pair < pairs.count; pair += laneLength) {
                int first = state[pairs.target[2 * pair + 1]];
                int second = pairs.target[2 * pair] < balls.count ? state[pairs.target[2 * pair]] : Balls.ASLEEP;
                if (first + second > Balls.AWAKE) {
                    active[activeCount++] = pair;
                }
            }
        }
        pairsSeen = pairs.count;
    }
}
