package dev.hazumi.core.physics;

/** The solver's constants. Lengths are shares of a radius, so a scene behaves alike at any size. */
final class Tuning {
    /** Substeps in a step while anything presses on anything. A scene of impacts alone needs only one. */
    static final int SUBSTEPS = 4;
    /** The most substeps, for gravity that moves a ball by many radii in a step. */
    static final int MOST_SUBSTEPS = 32;
    /** Substeps in the time that gravity takes to move a ball by half its radius. */
    static final double SUBSTEPS_PER_FALL = 10;

    /** Substeps in the time that the balls take, on average, to cross the greatest reach. */
    static final double SUBSTEPS_PER_REACH = 2.2;

    /** A pair that closes slower than its load could push it in this many substeps rests rather than bounces. */
    static final double REST_SUBSTEPS = 4;
    /** Radii per second below which any pair rests; it ends the endless ever smaller bounces of a huddle. */
    static final double LEAST_IMPACT_SPEED = 0.01;
    /**
     * A ball remembers the speed that inelastic impacts gave it, and keeps this share of it for each substep. Two
     * that close slower than both remember are in a huddle, and rest: a collapsing pile would take millions of impacts.
     */
    static final double JOSTLE_KEPT = 0.5;

    /** A resting contact is watched from this gap on, as a share of the two radii. */
    static final double CONTACT_MARGIN = 0.005;
    /** The last of a gap, in radii, closes as slowly as an overlap opens, so that a light touch leaves none. */
    static final double SKIN = 0.002;
    /** The share of an overlap that one substep pushes out. */
    static final double PUSH_OUT_SHARE = 0.045;
    /** The fastest push-out, in radii per substep, so that balls which start inside each other part gently. */
    static final double PUSH_OUT_LIMIT = 0.008;
    /** The share of a contact's impulse that leaks away in a substep. It damps a pile, at the price of overlap. */
    static final double SOFTNESS = 0.012;
    /**
     * A contact starts from its last impulse, and this many times the one that would stop its closing. That passes a
     * load on faster, so a pile is stiffer and settles sooner. Beyond 4 it overshoots.
     */
    static final double FORESIGHT = 2.5;
    /** Contacts are solved once a pass over them changes their impulses by less than this share. */
    static final double SOLVED = 0.005;
    /** Their number times the passes stays below this, so a large pile gets one pass. */
    static final int SOLVE_WORK = 500;
    /** A ball is buried in a pile when its contacts bear this many times its weight. */
    static final double BURIED = 10;
    /** The share of a buried ball's speed along its weight that one substep damps away. */
    static final double CALM = 0.2;
    /** A ball takes on mass when its load alone would move it by this many radii in a substep. */
    static final double CRUSHED = 3;
    /** It has its own mass again once the load would move that by less than this. */
    static final double STRAINED = 0.6;
    /** In one step its inverse mass falls to no less than this share. */
    static final double BRACE = 0.8;

    /** Mass × radius² ÷ moment of inertia, for a solid sphere. */
    static final double SPIN_RESPONSE = 2.5;
    /** Rolling resistance as a share of friction; it is what stops a rolling ball. */
    static final double ROLLING_RESISTANCE = 0.25;

    /** No load presses a ball into a solid beyond this core, in radii. */
    static final double CORE = 0.8;
    /** How far a ball may move past what is known to be clear of a curved or moving solid, in radii. */
    static final double BLIND_TRAVEL = 0.1;
    /** Impacts for one ball in one substep. Beyond it the ball waits, with its speed, for the next substep. */
    static final int MOST_HITS = 512;
    /** A hit on a moving or hollow solid counts this many more, so that a crushed ball soon waits. */
    static final int RESTLESS_HITS = 7;
    /** After this many, a moving solid no longer bounces a ball: a squeeze would pump up its speed without end. */
    static final int RATTLING_HITS = 16;
    /** A ball is wedged when its hits in a substep, times the share of speed that a solid takes, exceed this. */
    static final double WEDGED = 6;
    /** Impacts per ball, over all balls, after which a substep leaves busy balls to the contact solver. */
    static final int MEAN_HITS = 8;

    /** A ball's reach grows by this many steps of its travel. */
    static final double REACH_STEPS = 1;
    /** The least reach, in mean radii. */
    static final double LEAST_REACH = 0.4;
    /** The list is rebuilt once more than one ball in this many would have been anchored alone. */
    static final double WEAR = 3.5;
    /** With this many pairs a ball, the greatest reach is the mean radius with its reach. With more it is less. */
    static final double PAIRS_PER_BALL = 1.7;
    /** A grid cell's side, in mean radii with their reach. */
    static final double CELL_SIZE = 3;
    /** A radius with its reach of up to this many times the mean is ordinary, and quicker to pair. */
    static final double ORDINARY_SPAN = 1.4;
    /** Steps after which neighbours are listed afresh in any case, so that reaches shrink as balls slow down. */
    static final int NEIGHBOUR_LIFE = 24;

    /** A ball that has fallen this many mean sides of the room from its corner meets no more balls or obstacles. */
    static final double FALLEN = 32;

    /** Steps between looks at which balls are still. */
    static final int SLEEP_INTERVAL = 8;
    /** Looks in a row at which a ball must be still. */
    static final int SLEEP_LOOKS = 3;
    /** How far a supported ball may creep between looks and count as still, in radii. */
    static final double STILL_TRAVEL = 0.02;
    /** How many times faster than that creep it may tremble. */
    static final double STILL_SPEED = 4;

    private Tuning() {}
}
