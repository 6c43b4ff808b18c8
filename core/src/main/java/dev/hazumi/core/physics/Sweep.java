package dev.hazumi.core.physics;

import dev.hazumi.core.math.Portable;

/**
 * Moves the balls through a substep, and plays its impacts in the order of their times. Each impulse comes from the
 * true velocities at the moment of touch, so energy is kept, a Newton's cradle works, and nothing tunnels.
 */
final class Sweep {
    /** In place of a second body: the ball only needs to look around again. */
    private static final int LOOK_AGAIN = -1;

    private final Balls balls;
    private final Solids solids;
    private final Neighbours neighbours;
    private final Surfaces surfaces;
    private final Sleep sleep;
    private final Impacts impacts;
    private final Paths paths;
    private final Agenda agenda;
    private final boolean rough;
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
        impacts = world.impacts;
        rough = world.rough;
        paths = new Paths(balls);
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
        for (int k = 0; k < triage.urgentCount; k++) {
            int[] target = neighbours.pairs.target;
            foresee(target[2 * triage.urgent[k] + 1], target[2 * triage.urgent[k]], start);
        }
        for (int k = 0; k < strayCount; k++) {
            agenda.add(start, strays[k], LOOK_AGAIN, 0);
        }
        play();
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
                if (hitBall(a, b, now)) {
                    hits[a]++;
                    hits[b]++;
                    replan(a, now);
                    replan(b, now);
                }
            } else {
                if (b != LOOK_AGAIN) {
                    hitSolid(a, b - balls.count, now);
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

    /** False where the two meet too slowly to bounce, which leaves them to the contacts. */
    private boolean hitBall(int a, int b, double now) {
        double dx = paths.x(b, now) - paths.x(a, now);
        double dy = paths.y(b, now) - paths.y(a, now);
        double inverse = 1 / Portable.length(dx, dy);
        double nx = dx * inverse;
        double ny = dy * inverse;
        double closing = (balls.vx[a] - balls.vx[b] + (paths.ax(a) - paths.ax(b)) * now) * nx
                + (balls.vy[a] - balls.vy[b] + (paths.ay(a) - paths.ay(b)) * now) * ny;
        if (!surfaces.bounces(a, b, nx, ny, closing)) {
            return false;
        }
        sleep.wake(a);
        sleep.wake(b);
        paths.shift(a, now);
        paths.shift(b, now);
        double restitution = surfaces.restitution(a, b);
        double impulse = bounce(a, b, nx, ny, closing * (1 + restitution), rough ? surfaces.friction(a, b) : 0, now);
        if (restitution < 1) {
            jostle(a, b, (1 - restitution) * impulse);
        }
        report(a, b, now, nx, ny, closing, impulse);
        paths.shift(a, -now);
        paths.shift(b, -now);
        return true;
    }

    /** It counts for less between unlike masses, which impacts part better than contacts do. */
    private void jostle(int a, int b, double impulse) {
        double lightA = balls.inverseMass[a];
        double lightB = balls.inverseMass[b];
        double likeness = 4 * lightA * lightB / ((lightA + lightB) * (lightA + lightB));
        balls.jostle[a] += likeness * impulse * lightA;
        balls.jostle[b] += likeness * impulse * lightB;
    }

    private void hitSolid(int ball, int index, double now) {
        Solid solid = solids.all[index];
        int ground = balls.count;
        paths.shift(ball, now);
        solid.distance(balls.x[ball], balls.y[ball], paths.end + now);
        double nx = -solid.normalX;
        double ny = -solid.normalY;
        balls.vx[ground] = solid.velocityX;
        balls.vy[ground] = solid.velocityY;
        double closing = (balls.vx[ball] - solid.velocityX) * nx + (balls.vy[ball] - solid.velocityY) * ny;
        if (surfaces.bounces(ball, solid, closing)) {
            double change = closing * (1 + surfaces.restitution(ball, solid));
            double impulse = bounce(ball, ground, nx, ny, change, surfaces.friction(ball, solid), now);
            report(ball, index < solids.wallCount ? Impacts.WALL : Impacts.OBSTACLE, now, nx, ny, closing, impulse);
        } else {
            // Pressed in as far as its core, it stops dead and counts as supported.
            bounce(ball, ground, nx, ny, closing, 0, now);
            balls.load[ball] += Double.MIN_NORMAL;
        }
        balls.vx[ground] = 0;
        balls.vy[ground] = 0;
        paths.shift(ball, -now);
    }

    /** Changes the speed along the normal, lets friction turn sliding into spin, and returns the normal impulse. */
    private double bounce(int a, int b, double nx, double ny, double change, double friction, double now) {
        double mass = 1 / (balls.inverseMass[a] + balls.inverseMass[b]);
        double impulse = change * mass;
        double tangent = 0;
        if (friction > 0) {
            double stopsSlip = -balls.slip(a, b, nx, ny) * mass / (1 + Tuning.SPIN_RESPONSE);
            tangent = Portable.clamp(stopsSlip, -friction * impulse, friction * impulse);
            balls.angle[a] += balls.turn(a, tangent) * now;
            balls.angle[b] += balls.turn(b, tangent) * now;
        }
        balls.exchange(a, b, nx, ny, impulse, tangent);
        return impulse;
    }

    private void report(int ball, int other, double now, double nx, double ny, double closing, double impulse) {
        double x = balls.x[ball] + nx * balls.radius[ball];
        double y = balls.y[ball] + ny * balls.radius[ball];
        if (other < 0 || ball < other) {
            impacts.add(paths.end + now, ball, other, x, y, nx, ny, closing, impulse);
        } else {
            impacts.add(paths.end + now, other, ball, x, y, -nx, -ny, closing, impulse);
        }
    }
}
