package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Pairs.FIRST;
import static dev.hazumi.core.physics.Pairs.SECOND;
import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.AY;
import static dev.hazumi.core.physics.Rows.HITS;
import static dev.hazumi.core.physics.Rows.JOSTLE;
import static dev.hazumi.core.physics.Rows.LOAD;
import static dev.hazumi.core.physics.Rows.PULL_X;
import static dev.hazumi.core.physics.Rows.PULL_Y;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.SHIFT;
import static dev.hazumi.core.physics.Rows.SPIN;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

/**
 * Moves the balls through a substep, and plays its impacts in the order of their times. That is why a Newton's
 * cradle works, and why nothing tunnels.
 *
 * <p>An event's whole part is a pair or, if it is odd, a ball that only needs to look around again, plus one. Its
 * fraction holds the bodies' hits when it was foreseen. If they have changed since, it is void.
 */
final class Sweep {
    /** What one hit adds to an event. It is exact, and all the hits of two balls stay below 1. */
    private static final double PER_HIT = 0.25 / Tuning.MOST_HITS;

    private final World world;
    private final double[] rows;
    private final Pairs pairs;
    private final Touch touch;
    private final Neighbours neighbours;
    private final Agenda agenda = new Agenda();
    /** The time of the event in play. */
    private double now = Double.NaN;
    /** A ball with this many hits passes other balls by until the next substep. */
    private int busy;

    Sweep(World world) {
        this.world = world;
        rows = world.rows;
        pairs = world.pairs;
        touch = world.touch;
        neighbours = world.neighbours;
    }

    void run() {
        now = -world.substep;
        touch.end -= now;
        busy = Tuning.MOST_HITS;
        move();
        foreseeUrgent();
        play();
    }

    /** Moves every ball as if nothing were in its way. */
    private void move() {
        Sleep sleep = world.sleep;
        for (int k = 0; k < sleep.awakeCount; k++) {
            int ball = sleep.awake[k];
            int free = rows[ball + LOAD] <= 0 ? 1 : 0;
            rows[ball + PULL_X] = free * rows[ball + AX];
            rows[ball + PULL_Y] = free * rows[ball + AY];
            // The velocity is already that of the substep's end, from where the path leads back to the old place.
            rows[ball + X] -= Rows.way(rows, ball + X, now);
            rows[ball + Y] -= Rows.way(rows, ball + Y, now);
            rows[ball + HITS] = 0;
            rows[ball + JOSTLE] *= Tuning.JOSTLE_KEPT;
            world.balls.angle[ball >> SHIFT] -= rows[ball + SPIN] * now;
            if (!neighbours.reaches(ball, 0)) {
                lookAgain(ball, now);
            }
        }
    }

    private void foreseeUrgent() {
        Triage triage = world.triage;
        for (int k = 0; k < triage.urgentCount; k++) {
            int pair = triage.urgent[k];
            int ball = pairs.links[pair + FIRST];
            int other = pairs.links[pair + SECOND];
            if (other < world.ground || pairs.impulses[pair + Pairs.LEEWAY] <= Paths.topSpeed(world, ball)) {
                foresee(pair, ball, other);
            }
        }
    }

    private void play() {
        int budget = Tuning.MEAN_HITS * (world.balls.count + Tuning.MOST_HITS);
        while (!agenda.isEmpty()) {
            now = agenda.firstTime();
            double event = agenda.firstEvent();
            agenda.removeFirst();
            int pair = (int) event;
            boolean looks = (pair & 1) > 0;
            int a = looks ? pair - 1 : pairs.links[pair + FIRST];
            int b = looks ? world.ground : pairs.links[pair + SECOND];
            touch.time = now;
            if (event == stamp(pair, a, b)) {
                if (--budget == 0) {
                    busy = Tuning.MEAN_HITS;
                }
                if (looks || Collisions.resolve(world, pair, a, b)) {
                    rows[a + HITS]++;
                    if (b < world.ground) {
                        rows[b + HITS]++;
                        replan(b);
                    }
                    replan(a);
                }
            }
        }
    }

    private double stamp(int event, int a, int b) {
        return event + (rows[a + HITS] + rows[b + HITS]) * PER_HIT;
    }

    private void lookAgain(int ball, double time) {
        if (time <= 0) {
            agenda.add(time, stamp(ball + 1, ball, world.ground));
        }
    }

    /** Foresees what a ball meets on its new path. One that has had too many hits waits where it is instead. */
    private void replan(int ball) {
        if (rows[ball + HITS] >= Tuning.MOST_HITS) {
            rows[ball + X] = Rows.place(rows, ball + X, now);
            rows[ball + Y] = Rows.place(rows, ball + Y, now);
            world.solids.shove(rows, ball + X, rows[ball + RADIUS], touch.end + now, touch.end);
            neighbours.renew(ball, 0);
            return;
        }
        if (!neighbours.reaches(ball, 0)) {
            neighbours.renew(ball, now);
            lookAgain(ball, now + neighbours.reach(ball) / Paths.topSpeed(world, ball));
        }
        for (int link = pairs.firstLink[ball >> SHIFT]; link > 0; link = pairs.links[link + 1]) {
            foresee(link & -Pairs.SIZE, ball, pairs.links[link]);
        }
    }

    private void foresee(int pair, int a, int b) {
        if (b > world.ground) {
            foreseeSolid(pair, a, b);
            return;
        }
        double time = Paths.meet(rows, a, b, now);
        if (time <= 0 && rows[a + HITS] < busy && rows[b + HITS] < busy) {
            agenda.add(time, stamp(pair, a, b));
        }
    }

    private void foreseeSolid(int pair, int ball, int solid) {
        touch.time = now;
        if (Paths.advance(world, ball, solid, 1)
                && (touch.isLively(ball, solid) || Paths.advance(world, ball, solid, Tuning.CORE))) {
            agenda.add(touch.time, stamp(pair, ball, solid));
        } else {
            lookAgain(ball, touch.time);
        }
    }
}
