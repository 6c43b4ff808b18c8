package dev.hazumi.core.physics;

import static dev.hazumi.core.math.Portable.FRACTIONAL_ZERO;
import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.SHIFT;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

import dev.hazumi.core.math.Portable;
import java.util.Arrays;

/**
 * Keeps the list of pairs that may touch. Each ball has an anchor and a reach, and is paired with everything that it
 * could meet while both stay within theirs. A ball that leaves its reach is anchored anew, alone; when many are about
 * to, the whole list is rebuilt.
 */
final class Neighbours {
    /** However fast a ball is, it is anchored at most about this often in a substep. */
    private static final int MOST_ANCHORS = 24;
    /** One ball in this many is asked whether it is about to leave. */
    private static final int SAMPLE = 7;

    /** In place of a ball's place in the strips: after all of them. */
    private static final int ALONE = 1_000_000;

    private static final int SPAN = 2;
    private static final int REACH = 3;

    /** Grows with each step and each ball anchored alone; at 1 the list is worth rebuilding. */
    double wear = FRACTIONAL_ZERO;
    /**
     * The greatest reach, px; a faster ball renews its neighbours on the way. It follows how far apart the balls are,
     * which in a fine dust is many radii.
     */
    double mostReach = FRACTIONAL_ZERO;

    private final World world;
    private final double[] rows;
    private final Pairs pairs;
    private final boolean ballsCollide;
    /** In px. */
    private final double fallenDepth;
    /** The balls of ordinary span, as they were anchored when the list was rebuilt. */
    private final Strips strips;
    /** The others, and those that have been anchored since. */
    private final Grid grid;
    /** For each ball its anchor's x and y, its span, which is its reach with its radius, and its reach. */
    private final double[] anchors;
    /** By each body's number, the ball that it was last known to be paired with. */
    private final int[] pairedWith;

    Neighbours(World world, boolean ballsCollide) {
        this.world = world;
        this.ballsCollide = ballsCollide;
        fallenDepth = Tuning.FALLEN * world.solids.room.meanSide();
        rows = world.rows;
        pairs = world.pairs;
        grid = new Grid(world.balls.count);
        anchors = grid.cells.circles;
        strips = new Strips(anchors);
        pairedWith = new int[pairs.firstLink.length];
    }

    /** Rebuilds the list before a substep, if that is cheaper than mending it on the way. */
    void prepare() {
        Sleep sleep = world.sleep;
        int leaving = 0;
        for (int k = 0; k < sleep.awakeCount; k += SAMPLE) {
            int ball = sleep.awake[k];
            double x = rows[ball + X] + rows[ball + VX] * world.substep;
            double y = rows[ball + Y] + rows[ball + VY] * world.substep;
            leaving += leaves(ball, x, y) ? SAMPLE : 0;
        }
        wear += sleep.awakeCount * world.substep / (Tuning.NEIGHBOUR_LIFE * World.STEP) / world.balls.count;
        if (wear + leaving * wearPerAnchor() >= 1) {
            wear = 0;
            pairs.dropIdle();
            world.triage.relist();
            Arrays.fill(pairedWith, -1);
            double span = anchorAll();
            grid.reset(Tuning.CELL_SIZE * span);
            pairAll(strips.sort(span * Tuning.ORDINARY_SPAN));
            double wanted = Tuning.PAIRS_PER_BALL * Pairs.SIZE * world.balls.count;
            mostReach = span * Math.min(2, Math.sqrt(wanted / pairs.end));
        }
    }

    /** Whether a point is out of a ball's reach. */
    boolean leaves(int ball, double x, double y) {
        double dx = x - anchors[ball >> 2];
        double dy = y - anchors[(ball >> 2) + 1];
        double reach = reach(ball);
        return dx * dx + dy * dy > reach * reach;
    }

    /** False for a ball that is absent, or has fallen far out of the scene. */
    boolean isAmongOthers(int ball) {
        return anchors[(ball >> 2) + SPAN] < Double.POSITIVE_INFINITY;
    }

    double reach(int ball) {
        return anchors[(ball >> 2) + REACH];
    }

    /** Anchors one ball where it is at a time within the substep, and adds the pairs that are new. */
    void renew(int ball, double time) {
        wear += wearPerAnchor();
        anchor(ball, time);
        pair(ball, ALONE);
    }

    private double wearPerAnchor() {
        return Tuning.WEAR / (world.balls.count + 16);
    }

    /** Returns the mean span. */
    private double anchorAll() {
        double spans = world.meanRadius;
        int present = 1;
        for (int ball = 0; ball < world.ground; ball += 1 << SHIFT) {
            if (world.balls.isPresent(ball >> SHIFT)) {
                anchor(ball, 0);
            } else {
                // Too large for the strips.
                anchors[(ball >> 2) + SPAN] = Double.POSITIVE_INFINITY;
            }
            if (isAmongOthers(ball)) {
                spans += anchors[(ball >> 2) + SPAN];
                present++;
            }
        }
        return spans / present;
    }

    /** Each ball looks for those that come before it, so each pair is found once. */
    private void pairAll(int ordinary) {
        for (int k = 0; k < world.balls.count; k++) {
            int ball = strips.sorted[k] << 2;
            if (world.balls.isPresent(ball >> SHIFT)) {
                pair(ball, k < ordinary ? k : ALONE);
            }
        }
    }

    /** The anchor lies ahead of the ball by what speed adds to the reach, which then covers twice as much way. */
    private void anchor(int ball, double time) {
        double travel = Rows.speed(rows, ball) * World.STEP;
        double fall = Rows.bound(rows, ball + AX) * (World.STEP * World.STEP);
        double most = mostReach + (travel + fall) * world.substep * (1 / (World.STEP * MOST_ANCHORS));
        double least = Tuning.LEAST_REACH * world.meanRadius + fall;
        double reach = Portable.clamp(least + travel * Tuning.REACH_STEPS, 0, most);
        double lead = reach > least ? World.STEP * (reach - least) / travel : 0;
        int at = ball >> 2;
        anchors[at] = Rows.place(rows, ball + X, time) + rows[ball + VX] * lead;
        anchors[at + 1] = Rows.place(rows, ball + Y, time) + rows[ball + VY] * lead;
        anchors[at + REACH] = reach;
        anchors[at + SPAN] = reach + rows[ball + RADIUS];
        if (anchors[at] * world.gravityX + anchors[at + 1] * world.gravityY > fallenDepth * world.gravity) {
            // It would get ever faster and ever dearer to follow, where no one sees it. Only walls count there.
            anchors[at + REACH] = fallenDepth / 2;
            anchors[at + SPAN] = Double.POSITIVE_INFINITY;
        }
    }

    private void pair(int ball, int place) {
        double x = anchors[ball >> 2];
        double y = anchors[(ball >> 2) + 1];
        double span = anchors[(ball >> 2) + SPAN];
        pairedWith[ball >> SHIFT] = ball;
        for (int link = pairs.firstLink[ball >> SHIFT]; link > 0; link = pairs.links[link + 1]) {
            pairedWith[pairs.links[link] >> SHIFT] = ball;
        }
        if (ballsCollide && isAmongOthers(ball)) {
            add(ball, strips.cells, strips.search(ball >> 2, place), 0);
            if (place == ALONE) {
                add(ball, grid.cells, grid.search(ball >> 2), 0);
                grid.list(ball >> 2, span, span);
            }
        }
        add(ball, world.solids.grid.cells, world.solids.near(x, y, span), world.balls.count + 1);
    }

    private void add(int ball, Cells searched, int count, int firstNumber) {
        for (int k = 0; k < count; k++) {
            int other = firstNumber + searched.found[k];
            if (pairedWith[other] != ball) {
                pairedWith[other] = ball;
                pairs.add(ball, other << SHIFT);
            }
        }
    }
}
