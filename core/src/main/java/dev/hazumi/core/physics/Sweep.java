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
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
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
    /** So many hits would add 1 to an event: more than two balls can have, and a power of two, which is exact. */
    private static final double HITS_PER_UNIT = 8 * Tuning.MOST_HITS;

    private final World world;
    private final double[] rows;
    private final Pairs pairs;
    private final Touch touch;
    private final Neighbours neighbours;
    private final Agenda agenda = new Agenda();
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
        agenda.start(world.substep, world.triage.urgentCount);
        touch.end += world.substep;
        busy = Tuning.MOST_HITS;
        move();
        foreseeBorder();
        foreseeUrgent();
        play();
    }

    /** Moves every ball as if nothing were in its way. */
    private void move() {
        double start = agenda.now;
        Sleep sleep = world.sleep;
        for (int k = 0; k < sleep.awakeCount; k++) {
            int ball = sleep.awake[k];
            int free = rows[ball + LOAD] <= 0 ? 1 : 0;
            rows[ball + PULL_X] = free * rows[ball + AX];
            rows[ball + PULL_Y] = free * rows[ball + AY];
            // The velocity is already that of the substep's end, from where the path leads back to the old place.
            double x = rows[ball + X] - Rows.way(rows, ball + X, start);
            double y = rows[ball + Y] - Rows.way(rows, ball + Y, start);
            rows[ball + X] = x;
            rows[ball + Y] = y;
            rows[ball + HITS] = 0;
            rows[ball + JOSTLE] *= Tuning.JOSTLE_KEPT;
            world.balls.angle[ball >> SHIFT] -= rows[ball + SPIN] * start;
            if (neighbours.leaves(ball, x, y)) {
                lookAgain(ball, start);
            }
        }
    }

    private void foreseeUrgent() {
        Triage triage = world.triage;
        for (int k = 0; k < triage.urgentCount; k++) {
            // A pair starts with its second ball's link to the first.
            int pair = triage.urgent[k];
            foresee(pairs.links[pair + SECOND], pair, pairs.links[pair + 1]);
        }
    }

    private void foreseeBorder() {
        Triage triage = world.triage;
        for (int k = 0; k < triage.borderCount; k++) {
            int pair = triage.border[k];
            int ball = pairs.links[pair + FIRST];
            int other = pairs.links[pair + SECOND];
            if (other > world.ground && world.sides.mayReach(Triage.side(k), ball, other)) {
                foreseeSolid(pair, ball, other);
            }
        }
    }

    private void play() {
        int budget = Tuning.MEAN_HITS * (world.balls.count + Tuning.MOST_HITS);
        while (agenda.next()) {
            double event = agenda.event;
            int pair = (int) event;
            boolean looks = (pair & 1) > 0;
            int a = looks ? pair - 1 : pairs.links[pair + FIRST];
            int b = looks ? world.ground : pairs.links[pair + SECOND];
            touch.time = agenda.now;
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
        return event + (rows[a + HITS] + rows[b + HITS]) / HITS_PER_UNIT;
    }

    private void lookAgain(int ball, double time) {
        if (time <= 0) {
            agenda.add(time, stamp(ball + 1, ball, world.ground));
        }
    }

    /** Foresees what a ball meets on its new path. One that has had too many hits waits where it is instead. */
    private void replan(int ball) {
        if (rows[ball + HITS] >= Tuning.MOST_HITS) {
            rows[ball + X] = Rows.place(rows, ball + X, agenda.now);
            rows[ball + Y] = Rows.place(rows, ball + Y, agenda.now);
            world.solids.shove(rows, ball + X, rows[ball + RADIUS], touch.end + agenda.now, touch.end);
            neighbours.renew(ball, 0);
            return;
        }
        if (neighbours.leaves(ball, rows[ball + X], rows[ball + Y])) {
            neighbours.renew(ball, agenda.now);
            lookAgain(ball, agenda.now + neighbours.reach(ball) / Paths.topSpeed(world, ball));
        }
        foresee(ball, pairs.firstLink[ball >> SHIFT], 0);
    }

    /** Foresees what a ball meets of the bodies in its links, from one link up to but not including another. */
    private void foresee(int a, int first, int last) {
        double x = rows[a + X];
        double y = rows[a + Y];
        double vx = rows[a + VX];
        double vy = rows[a + VY];
        double radius = rows[a + RADIUS];
        for (int link = first; link != last; link = pairs.links[link + 1]) {
            int b = pairs.links[link];
            if (b > world.ground) {
                foreseeSolid(link & -Pairs.SIZE, a, b);
                continue;
            }
            double time = Paths.meet(
                    rows[b + X] - x,
                    rows[b + Y] - y,
                    rows[b + VX] - vx,
                    rows[b + VY] - vy,
                    rows[b + RADIUS] + radius,
                    agenda.now);
            if (time <= 0 && rows[a + HITS] < busy && rows[b + HITS] < busy) {
                agenda.add(time, stamp(link & -Pairs.SIZE, a, b));
            }
        }
    }

    private void foreseeSolid(int pair, int ball, int solid) {
        touch.time = agenda.now;
        if (Paths.advance(world, ball, solid, 1)
                && (touch.isLively(ball, solid) || Paths.advance(world, ball, solid, Tuning.CORE))) {
            agenda.add(touch.time, stamp(pair, ball, solid));
        } else {
            lookAgain(ball, touch.time);
        }
    }
}
