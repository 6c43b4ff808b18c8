package dev.hazumi.core.physics;

/**
 * Moves the balls through a substep, and plays its impacts in the order of their times. That is why a Newton's
 * cradle works, and why nothing tunnels.
 */
final class Sweep {
    /** In place of a second body: the ball only needs to look around again. */
    private static final int LOOK_AGAIN = -1;

    private final Balls balls;
    private final Solids solids;
    private final Neighbours neighbours;
    private final Surfaces surfaces;
    private final Sleep sleep;
    private final Paths paths;
    private final Agenda agenda;
    private final Collisions collisions;
    /** How often each ball's path has changed in this substep. */
    private final int[] hits;

    private final int[] strays;
    /** A ball with this many hits passes other balls by until the next substep. */
    private int busy;

    Sweep(World world) {
        balls = world.balls;
        solids = world.solids;
        neighbours = world.neighbours;
        surfaces = world.surfaces;
        sleep = world.sleep;
        paths = new Paths(balls);
        collisions = new Collisions(world, paths);
        agenda = new Agenda(2 * balls.count + 1024);
        hits = new int[balls.count + 1];
        strays = new int[balls.count];
    }

    void run(Triage triage, double end) {
        double start = -surfaces.substep;
        paths.end = end;
        paths.curved = surfaces.forced;
        paths.substep = surfaces.substep;
        busy = Tuning.MOST_HITS;
        int strayCount = move(surfaces.substep);
        foreseeUrgent(triage, start);
        for (int k = 0; k < strayCount; k++) {
            agenda.add(start, strays[k], LOOK_AGAIN, 0);
        }
        play();
    }

    private void foreseeUrgent(Triage triage, double start) {
        int[] target = neighbours.pairs.target;
        for (int k = 0; k < triage.urgentCount; k++) {
            int ball = target[2 * triage.urgent[k] + 1];
            if (triage.leeway[k] <= 0 || triage.leeway[k] <= paths.topSpeed(ball)) {
                foresee(ball, target[2 * triage.urgent[k]], start);
            }
        }
    }

    /** Moves every ball as if nothing were in its way, and lists those that left their reach. */
    private int move(double substep) {
        int[] awake = sleep.awake;
        int strayCount = 0;
        for (int k = 0; k < sleep.awakeCount; k++) {
            int i = awake[k];
            balls.x[i] += (balls.vx[i] - 0.5 * paths.ax(i) * substep) * substep;
            balls.y[i] += (balls.vy[i] - 0.5 * paths.ay(i) * substep) * substep;
            balls.angle[i] += balls.spin[i] * substep;
            hits[i] = 0;
            if (!neighbours.reaches(i, balls.x[i], balls.y[i])) {
                strays[strayCount++] = i;
            }
        }
        return strayCount;
    }

    private void play() {
        int budget = Tuning.MEAN_HITS * (balls.count + Tuning.MOST_HITS);
        while (agenda.take()) {
            int a = agenda.ball;
            int b = agenda.other;
            double now = agenda.time;
            boolean isBall = b >= 0 && b < balls.count;
            if (agenda.stamp != hits[a] + (isBall ? hits[b] : 0)) {
                continue;
            }
            if (--budget == 0) {
                busy = Tuning.MEAN_HITS;
            }
            if (isBall) {
                if (collisions.hitBall(a, b, now)) {
                    hits[a]++;
                    hits[b]++;
                    replan(a, now);
                    replan(b, now);
                }
            } else {
                if (b != LOOK_AGAIN) {
                    collisions.hitSolid(a, b - balls.count, now, hits[a] >= Tuning.RATTLING_HITS);
                    hits[a] += solids.all[b - balls.count].isStillAndConvex() ? 0 : Tuning.RESTLESS_HITS;
                }
                hits[a]++;
                replan(a, now);
            }
        }
    }

    /** Foresees what a ball meets on its new path. One that has had too many hits waits where it is instead. */
    private void replan(int ball, double now) {
        if (hits[ball] >= Tuning.MOST_HITS) {
            balls.x[ball] = paths.x(ball, now);
            balls.y[ball] = paths.y(ball, now);
            solids.shove(balls, ball, paths.end + now, paths.end);
            neighbours.anchor(ball, balls.x[ball], balls.y[ball]);
            return;
        }
        if (!neighbours.reaches(ball, balls.x[ball], balls.y[ball])) {
            neighbours.anchor(ball, paths.x(ball, now), paths.y(ball, now));
            double leaves = now + neighbours.reach(ball) / paths.topSpeed(ball);
            if (leaves < 0) {
                agenda.add(leaves, ball, LOOK_AGAIN, hits[ball]);
            }
        }
        Pairs pairs = neighbours.pairs;
        for (int link = pairs.firstLink[ball]; link >= 0; link = pairs.nextLink[link]) {
            foresee(ball, pairs.target[link], now);
        }
    }

    private void foresee(int ball, int other, double now) {
        if (other < balls.count) {
            double time = paths.touch(ball, other, now);
            if (time <= 0 && hits[ball] < busy && hits[other] < busy && balls.isPresent(other)) {
                agenda.add(time, ball, other, hits[ball] + hits[other]);
            }
            return;
        }
        Solid solid = solids.all[other - balls.count];
        double time = paths.touch(ball, balls.radius[ball], solid, now);
        if (time <= 0 && paths.closing > 0 && !surfaces.bounces(ball, solid, paths.closing)) {
            time = paths.touch(ball, Tuning.CORE * balls.radius[ball], solid, time);
        }
        if (time <= 0) {
            agenda.add(time, ball, paths.closing > 0 ? other : LOOK_AGAIN, hits[ball]);
        }
    }
}
