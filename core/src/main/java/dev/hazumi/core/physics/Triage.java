package dev.hazumi.core.physics;

import dev.hazumi.core.math.Portable;

/** Sorts the pairs at the start of a substep: too far apart to matter, resting, or on the way to an impact. */
final class Triage {
    /** The pairs that the sweep must follow. */
    int[] urgent = {};

    /** For each of them, a speed below which its ball cannot touch in this substep. */
    double[] leeway = {};

    int urgentCount;
    /** The impulse that each ball's contacts gave it in the substep before; the world applies and clears it. */
    final double[] carriedX;

    final double[] carriedY;

    private final Balls balls;
    private final Solid[] solids;
    private final Neighbours neighbours;
    private final Surfaces surfaces;
    private final Contacts contacts;
    private final Sleep sleep;
    private final ActivePairs active;
    private final boolean rough;
    /** The pairs that a quick look could not rule out. */
    private int[] close = {};

    private int[] idle = {};
    private double perSubstep = 1 / World.STEP;

    Triage(World world) {
        balls = world.balls;
        solids = world.solids.all;
        neighbours = world.neighbours;
        surfaces = world.surfaces;
        contacts = world.contacts;
        sleep = world.sleep;
        rough = world.rough;
        active = new ActivePairs(balls, neighbours, sleep);
        carriedX = balls.column();
        carriedY = balls.column();
    }

    void run(double time) {
        active.update();
        if (sleep.awakeCount < balls.count) {
            wakeDisturbed();
            active.update();
        }
        if (urgent.length < active.inner.length) {
            urgent = new int[active.inner.length];
            leeway = new double[urgent.length];
            close = new int[urgent.length];
            idle = new int[urgent.length];
        }
        contacts.clear(urgent.length);
        urgentCount = 0;
        perSubstep = 1 / surfaces.substep;
        sortInner(sift(splitByLoad()));
        sortBorder(time);
    }

    /** Wakes each sleeper that touches, or leaned on, a ball that moves. */
    private void wakeDisturbed() {
        Pairs pairs = neighbours.pairs;
        for (int k = 0; k < active.borderCount; k++) {
            int pair = active.border[k];
            int a = pairs.target[2 * pair + 1];
            int b = pairs.target[2 * pair];
            if (b < balls.count
                    && balls.state[a] != balls.state[b]
                    && (pairs.normalImpulse[pair] > 0 || clearance(a, b) <= 0)
                    && !sleep.isStill(balls.state[a] == Balls.AWAKE ? a : b)) {
                sleep.wake(a);
                sleep.wake(b);
            }
        }
    }

    /** Positive where two balls cannot touch in this substep: their squared distance falls no faster than it does now. */
    private double clearance(int a, int b) {
        double dx = balls.x[b] - balls.x[a];
        double dy = balls.y[b] - balls.y[a];
        double parting = dx * (balls.vx[b] - balls.vx[a]) + dy * (balls.vy[b] - balls.vy[a]);
        double watched = (balls.radius[a] + balls.radius[b]) * (1 + Tuning.CONTACT_MARGIN);
        return dx * dx + dy * dy + surfaces.substep * (parting - Math.abs(parting)) - watched * watched;
    }

    /** Lists the pairs that bear a load as close and the others as idle, and returns how many those are. */
    private int splitByLoad() {
        double[] impulses = neighbours.pairs.normalImpulse;
        int idleCount = 0;
        for (int k = 0; k < active.innerCount; k++) {
            int pair = active.inner[k];
            close[k - idleCount] = pair;
            idle[idleCount] = pair;
            idleCount += impulses[pair] == 0 ? 1 : 0;
        }
        return idleCount;
    }

    /** Adds the idle pairs that are close. Like the split, it has no branch that the processor could mispredict. */
    private int sift(int idleCount) {
        int[] target = neighbours.pairs.target;
        int count = active.innerCount - idleCount;
        for (int k = 0; k < idleCount; k++) {
            int pair = idle[k];
            close[count] = pair;
            count += clearance(target[2 * pair + 1], target[2 * pair]) <= 0 ? 1 : 0;
        }
        return count;
    }

    private void sortInner(int count) {
        int[] target = neighbours.pairs.target;
        double[] impulses = neighbours.pairs.normalImpulse;
        for (int k = 0; k < count; k++) {
            int pair = close[k];
            sortBalls(pair, target[2 * pair + 1], target[2 * pair], target[2 * pair], impulses[pair]);
        }
    }

    private void sortBorder(double time) {
        int[] target = neighbours.pairs.target;
        double[] impulses = neighbours.pairs.normalImpulse;
        for (int k = 0; k < active.borderCount; k++) {
            int pair = active.border[k];
            int a = target[2 * pair + 1];
            int b = target[2 * pair];
            if (b >= balls.count) {
                sortSolid(pair, a, solids[b - balls.count], time);
            } else if (impulses[pair] > 0 || clearance(a, b) <= 0) {
                int mover = balls.state[a] == Balls.AWAKE ? a : b;
                int other = a + b - mover;
                sortBalls(pair, mover, other, balls.state[other] == Balls.AWAKE ? other : balls.count, impulses[pair]);
            }
        }
    }

    /** In a contact, {@code slot} stands for b: the immovable one where b sleeps. */
    private void sortBalls(int pair, int a, int b, int slot, double impulse) {
        double dx = balls.x[b] - balls.x[a];
        double dy = balls.y[b] - balls.y[a];
        double distance = Math.sqrt(dx * dx + dy * dy);
        double inverse = 1 / distance;
        double nx = dx * inverse;
        double ny = dy * inverse;
        double touch = balls.radius[a] + balls.radius[b];
        if (distance == 0) {
            // Balls on the very same spot part in differing directions, so that a crowd does not form a line.
            nx = (a + b) % 3 == 0 ? -0.6 : 0.6;
            ny = a % 2 == 0 ? 0.8 : -0.8;
        } else if (impulse == 0) {
            double closing = (balls.vx[a] - balls.vx[b]) * nx + (balls.vy[a] - balls.vy[b]) * ny;
            if (surfaces.bounces(a, b, nx, ny, Math.abs(closing))) {
                if (closing > 0) {
                    leeway[urgentCount] = 0;
                    urgent[urgentCount++] = pair;
                }
                if (closing > 0 || distance > touch * (1 - Tuning.CONTACT_MARGIN)) {
                    return;
                }
            }
        }
        double lightness = balls.inverseMass[a] + balls.inverseMass[b];
        int contact = addContact(pair, a, slot, nx, ny, distance - touch, 0.5 * touch, lightness, impulse);
        if (rough) {
            contacts.friction[contact] = surfaces.friction(a, b);
            contacts.surfaceTangent[contact] = 0;
        }
    }

    private void sortSolid(int pair, int ball, Solid solid, double time) {
        double[] impulses = neighbours.pairs.normalImpulse;
        double radius = balls.radius[ball];
        double gap = solid.distance(balls.x[ball], balls.y[ball], time) - radius;
        // Contacts may yet throw the ball anywhere, so the sweep looks at every solid in reach.
        leeway[urgentCount] = gap * perSubstep - solid.topSpeed();
        urgent[urgentCount++] = pair;
        double nx = -solid.normalX;
        double ny = -solid.normalY;
        double closing = (balls.vx[ball] - solid.velocityX) * nx + (balls.vy[ball] - solid.velocityY) * ny;
        double fall = Math.abs(balls.ax[ball] * nx + balls.ay[ball] * ny) * surfaces.substep;
        if (solid.topSpeed() > 0) {
            sleep.stir(ball);
        }
        if (gap > Tuning.CONTACT_MARGIN * radius + (Math.max(0, closing) + fall) * surfaces.substep
                || (impulses[pair] == 0 && surfaces.bounces(ball, solid, Math.abs(closing)))) {
            impulses[pair] = 0;
            return;
        }
        int contact = addContact(pair, ball, balls.count, nx, ny, gap, radius, balls.inverseMass[ball], impulses[pair]);
        contacts.surfaceNormal[contact] = solid.velocityX * nx + solid.velocityY * ny;
        contacts.allowance[contact] += contacts.surfaceNormal[contact];
        contacts.surfaceTangent[contact] = solid.velocityY * nx - solid.velocityX * ny;
        contacts.friction[contact] = surfaces.friction(ball, solid);
    }

    /** The lightness is the two inverse masses together, and the gap is negative in an overlap. */
    private int addContact(
            int pair, int a, int b, double nx, double ny, double gap, double radius, double lightness, double impulse) {
        Contacts list = contacts;
        int k = list.count++;
        list.pair[k] = pair;
        list.first[k] = a;
        list.second[k] = b;
        list.normalX[k] = nx;
        list.normalY[k] = ny;
        list.mass[k] = 1 / lightness;
        // All of a gap may close, but only a share of an overlap is pushed out; written without a branch on the sign.
        double allowance = gap - 0.5 * (1 - Tuning.PUSH_OUT_SHARE) * (gap - Math.abs(gap));
        // The limit is on top of what makes up for the contact's softness, or a heavy load would sink without end.
        double limit = -Tuning.PUSH_OUT_LIMIT * radius * perSubstep - Tuning.SOFTNESS * impulse * lightness;
        list.allowance[k] = Portable.clamp(allowance * perSubstep, limit, Double.MAX_VALUE);
        list.surfaceNormal[k] = 0;
        carriedX[a] -= impulse * nx;
        carriedY[a] -= impulse * ny;
        carriedX[b] += impulse * nx;
        carriedY[b] += impulse * ny;
        return k;
    }
}
