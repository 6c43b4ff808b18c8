package dev.hazumi.core.physics;

import dev.hazumi.core.math.Portable;

/**
 * Keeps the list of pairs that may touch. Each ball has an anchor and a reach, and is paired with everything that it
 * could meet while both stay within theirs. A ball that leaves its reach is anchored anew, alone; when many are about
 * to, the whole list is rebuilt.
 */
final class Neighbours {
    /** However fast a ball is, it is anchored at most about this often in a step. */
    private static final int MOST_ANCHORS_PER_STEP = 24;

    /** One ball in this many is asked whether it is about to leave. */
    private static final int SAMPLE = 7;

    Pairs pairs;
    /** Counts rebuilds, after which pairs have new numbers. */
    int generation;

    private final Balls balls;
    private final Solids solids;
    private final boolean ballsCollide;
    private final Grid grid;
    /** For each ball its anchor's x and y, its reach, and its reach with its radius; together, to share a cache line. */
    private final double[] anchors;

    private final double meanRadius;
    private Pairs spare;
    private boolean listed;
    /** Grows with each step and each ball anchored alone; at 1 the list is worth rebuilding. */
    private double wear = 1;

    Neighbours(Balls balls, Solids solids, boolean ballsCollide, double meanRadius) {
        this.balls = balls;
        this.solids = solids;
        this.ballsCollide = ballsCollide;
        this.meanRadius = meanRadius;
        grid = new Grid(balls.count);
        anchors = new double[4 * balls.count];
        int bodies = balls.count + solids.all.length;
        pairs = new Pairs(bodies, 6 * balls.count + 1024);
        spare = new Pairs(bodies, 6 * balls.count + 1024);
    }

    /** Rebuilds the list before a step, if that is cheaper than mending it on the way. */
    void prepare(int[] awake, int awakeCount) {
        wear += awakeCount / (double) (Tuning.NEIGHBOUR_LIFE * balls.count);
        if (wear + countLeaving(awake, awakeCount) * wearPerAnchor() >= 1) {
            rebuild();
        }
    }

    /** About how many balls will leave their reach in this step. */
    private int countLeaving(int[] awake, int awakeCount) {
        int leaving = 0;
        for (int k = 0; k < awakeCount; k += SAMPLE) {
            int i = awake[k];
            leaving += reaches(i, balls.x[i] + balls.vx[i] * World.STEP, balls.y[i] + balls.vy[i] * World.STEP)
                    ? 0
                    : SAMPLE;
        }
        return leaving;
    }

    /** Drops every pair with its impulses; the next step lists them afresh. */
    void forget() {
        pairs.clear();
        listed = false;
        wear = 1;
    }

    boolean reaches(int ball, double x, double y) {
        double dx = x - anchors[4 * ball];
        double dy = y - anchors[4 * ball + 1];
        return dx * dx + dy * dy <= reach(ball) * reach(ball);
    }

    double reach(int ball) {
        return anchors[4 * ball + 2];
    }

    /** Anchors one ball at a point on its way, and adds the pairs that are new. */
    void anchor(int ball, double x, double y) {
        if (listed) {
            wear += wearPerAnchor();
            setAnchor(ball, x, y);
            addPairs(ball, true);
        }
    }

    private double wearPerAnchor() {
        return Tuning.WEAR / (balls.count + 16);
    }

    /** The anchor lies somewhat ahead of the ball, where the reach covers more of its way. */
    private void setAnchor(int ball, double x, double y) {
        double travel = balls.speed(ball) * World.STEP;
        double fall = (Math.abs(balls.ax[ball]) + Math.abs(balls.ay[ball])) * World.STEP * World.STEP;
        double most = Tuning.MOST_REACH * meanRadius + (travel + fall) * (1.0 / MOST_ANCHORS_PER_STEP);
        double least = Tuning.LEAST_REACH * meanRadius;
        double reach = Portable.clamp(least + fall + travel * Tuning.REACH_STEPS, 0, most);
        double ahead = reach - least - fall;
        double lead = ahead > 0 ? Tuning.LEAD * World.STEP * ahead / (travel + 1e-9 * least) : 0;
        anchors[4 * ball] = x + balls.vx[ball] * lead;
        anchors[4 * ball + 1] = y + balls.vy[ball] * lead;
        anchors[4 * ball + 2] = reach;
        anchors[4 * ball + 3] = reach + balls.radius[ball];
    }

    private void rebuild() {
        Pairs older = pairs;
        pairs = spare;
        spare = older;
        pairs.clear();
        generation++;
        listed = true;
        wear = 0;
        layOutGrid();
        for (int i = 0; i < balls.count; i++) {
            if (balls.isPresent(i)) {
                addPairs(i, false);
            }
        }
        pairs.inherit(older);
    }

    private void layOutGrid() {
        double size = meanRadius;
        double spreadX = 0;
        double spreadY = 0;
        int present = 1;
        int first = -1;
        for (int i = 0; i < balls.count; i++) {
            if (balls.isPresent(i)) {
                setAnchor(i, balls.x[i], balls.y[i]);
                first = first < 0 ? i : first;
                size += anchors[4 * i + 3];
                spreadX += Math.abs(anchors[4 * i] - anchors[4 * first]);
                spreadY += Math.abs(anchors[4 * i + 1] - anchors[4 * first + 1]);
                present++;
            }
        }
        // Only the ratio of the spreads matters; the limit keeps a few far strays from flattening the grid.
        double flatness = Portable.clamp((spreadX + size) / (spreadY + size), 1 / 16.0, 16);
        grid.reset(Tuning.CELL_SIZE * size / present, size * flatness, size);
    }

    private void addPairs(int ball, boolean mayBeListed) {
        double x = anchors[4 * ball];
        double y = anchors[4 * ball + 1];
        double span = anchors[4 * ball + 3];
        int count = ballsCollide ? grid.visit(x, y, span, span, ball) : 0;
        int[] found = grid.found;
        int near = 0;
        for (int k = 0; k < count; k++) {
            int other = found[k];
            double dx = anchors[4 * other] - x;
            double dy = anchors[4 * other + 1] - y;
            double both = span + anchors[4 * other + 3];
            found[near] = other;
            near += dx * dx + dy * dy < both * both ? 1 : 0;
        }
        for (int k = 0; k < near; k++) {
            int other = found[k];
            if (!mayBeListed || (other != ball && pairs.find(ball, other) < 0)) {
                pairs.add(Math.max(ball, other), Math.min(ball, other));
            }
        }
        for (int k = solids.near(x, y, span) - 1; k >= 0; k--) {
            int body = balls.count + solids.found[k];
            if (!mayBeListed || pairs.find(ball, body) < 0) {
                pairs.add(ball, body);
            }
        }
    }
}
