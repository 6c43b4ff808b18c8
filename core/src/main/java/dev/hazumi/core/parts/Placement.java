package dev.hazumi.core.parts;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.physics.Grid;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;

/**
 * Decides where balls start. Groups are scattered from the seed, large balls first. Chance fills only about half of an
 * area, so where it fails they are packed from the bottom up instead, which fills most of it.
 */
final class Placement {
    private static final int TRIES_PER_BALL = 500;
    /** Looks at places per ball, over all balls, before giving up; it bounds the time that a refusal takes. */
    private static final int MEAN_PROBES = 24;
    /** Packing looks along rows this many radii apart: just over a quarter of the pitch of a honeycomb. */
    private static final double ROW_STEP = 0.4331;
    /** The side of the square that a group around a position gets, in radii per root of its count. */
    private static final double CLUSTER_SIDE = 3;

    private final Stage stage;
    private final Roster roster;
    private final double[] radius;
    private final Grid grid;
    private int probesLeft;
    // The last entry's area, and how far packing has come from its bottom left corner.
    private Bounds packing;
    private double across;
    private double up;

    Placement(Stage stage) {
        this.stage = stage;
        roster = stage.roster;
        radius = stage.balls.radius;
        grid = new Grid(stage.balls.count);
        packing = stage.room;
    }

    /** Fills in the roster's starting positions, or refuses the entry that does not fit. */
    void run() {
        int failed = placeAll(false) < 0 ? -1 : placeAll(true);
        if (failed >= 0) {
            Node entry = roster.entries.at(failed);
            boolean fitsElsewhere = BallKeys.POSITION.isOnIn(entry)
                    && 2 * BallKeys.RADIUS.numberIn(entry) <= Math.min(stage.room.width(), stage.room.height());
            String culprit = BallKeys.COUNT.numberIn(entry) > 1 ? "count" : fitsElsewhere ? "position" : "radius";
            throw new InvalidScene("balls[" + failed + "]." + culprit, "the balls do not fit; lower count or radius");
        }
    }

    /** Returns the entry that found no room, or -1. */
    private int placeAll(boolean packed) {
        double largest = 0;
        double sum = 1;
        for (int i = 0; i < stage.balls.count; i++) {
            largest = Math.max(largest, BallKeys.RADIUS.numberIn(roster.entry(i)));
            sum += radius[i];
        }
        grid.reset(3 * sum / (stage.balls.count + 1));
        probesLeft = MEAN_PROBES * (stage.balls.count + 20_000);
        // The first round is for entries whose places are given; each later one takes radii half as large.
        for (double most = 2 * largest; most > 0.05; most /= 2) {
            across = 0;
            up = 0;
            for (int e = 0; e < roster.entries.size(); e++) {
                Node entry = roster.entries.at(e);
                double size = isGiven(entry) ? 2 * largest : BallKeys.RADIUS.numberIn(entry);
                if (size <= most && size > most / 2 && !place(e, entry, packed)) {
                    return e;
                }
            }
        }
        return -1;
    }

    private static boolean isGiven(Node entry) {
        return isSingleAtPosition(entry) || BallKeys.LAYOUT.choiceIn(entry) != BallKeys.SCATTER;
    }

    private static boolean isSingleAtPosition(Node entry) {
        return BallKeys.POSITION.isOnIn(entry) && BallKeys.COUNT.numberIn(entry) == 1;
    }

    private boolean place(int e, Node entry, boolean packed) {
        int first = roster.firstBall[e];
        int count = roster.firstBall[e + 1] - first;
        boolean emitted = BallKeys.waits(entry);
        int layout = BallKeys.LAYOUT.choiceIn(entry);
        Bounds area = area(entry, emitted || count == 1 ? 0 : Math.sqrt(count));
        SeededRandom random = stage.random(Stage.PLACEMENT_STREAMS + e);
        if (area.left() != packing.left() || area.right() != packing.right() || area.bottom() != packing.bottom()) {
            across = 0;
            up = 0;
        }
        packing = area;
        for (int k = 0; k < count; k++) {
            int i = first + k;
            boolean fits;
            if (layout != BallKeys.SCATTER) {
                arrange(i, k, count, layout == BallKeys.ROW ? count : columns(area, count), area);
                fits = emitted ? isWithinWalls(i) : isFree(i);
            } else if (emitted || isSingleAtPosition(entry)) {
                // These may overlap others, and part gently if they do.
                scatter(i, area, random, emitted ? TRIES_PER_BALL : 0, true);
                fits = isWithinWalls(i);
            } else {
                fits = packed ? pack(i, area) : scatter(i, area, random, TRIES_PER_BALL, false);
            }
            if (!fits) {
                return false;
            }
            if (!emitted) {
                grid.list(i, roster.startX[i], roster.startY[i], radius[i]);
            }
        }
        return true;
    }

    private Bounds area(Node entry, double rootOfCount) {
        Node position = BallKeys.POSITION.in(entry);
        Node area = BallKeys.AREA.in(entry);
        if (!position.isOn()) {
            return area.isOn() ? stage.spread(StageKeys.boundsOf(area)) : stage.enclosure.home();
        }
        double half = CLUSTER_SIDE * BallKeys.RADIUS.numberIn(entry) * rootOfCount / 2;
        double x = position.numberAt(0);
        double y = position.numberAt(1);
        if (half > 0) {
            x = stage.room.clampX(x, half);
            y = stage.room.clampY(y, half);
        }
        return stage.spread(new Bounds(x - half, y - half, x + half, y + half));
    }

    private static int columns(Bounds area, int count) {
        double rows = Math.floor(0.5 + Math.sqrt(count * area.height() / (area.width() + 1e-9)));
        return (int) Math.ceil(count / Portable.clamp(rows, 1, count));
    }

    /** Puts a ball in the middle of its cell of a grid, whose last row is centred. */
    private void arrange(int ball, int index, int count, int columns, Bounds area) {
        int row = index / columns;
        int missing = Math.max(0, (row + 1) * columns - count);
        roster.startX[ball] = area.x((index % columns + 0.5 + missing / 2.0) / columns);
        roster.startY[ball] = area.y((row + 0.5) / Math.ceil(count / (double) columns));
    }

    /** Tries places that keep the ball inside the area, or the middle of an area too narrow for that. */
    private boolean scatter(int ball, Bounds area, SeededRandom random, int tries, boolean mayOverlap) {
        double x = area.x(0.5);
        double y = area.y(0.5);
        double wide = Math.max(0, area.width() / 2 - radius[ball]);
        double high = Math.max(0, area.height() / 2 - radius[ball]);
        int left = tries;
        do {
            roster.startX[ball] = x + wide * random.between(-1, 1);
            roster.startY[ball] = y + high * random.between(-1, 1);
            if (mayOverlap ? isClear(ball) : isFree(ball)) {
                return true;
            }
        } while (--left > 0 && probesLeft-- > 0);
        return false;
    }

    private boolean pack(int ball, Bounds area) {
        double size = radius[ball];
        while (up + 2 * size <= area.height() + 1e-7 && probesLeft-- > 0) {
            roster.startX[ball] = area.left() + across + size;
            roster.startY[ball] = area.bottom() - up - size;
            if (across + 2 * size > area.width() + 1e-7) {
                across = 0;
                up += ROW_STEP * size;
            } else if (isFree(ball)) {
                across += 2 * size;
                return true;
            } else {
                across += size / 2;
            }
        }
        return false;
    }

    private boolean isFree(int ball) {
        return grid.find(roster.startX[ball], roster.startY[ball], radius[ball] - 1e-7) == 0 && isClear(ball);
    }

    private boolean isClear(int ball) {
        return isAdmitted(ball) && stage.solids.isClear(roster.startX[ball], roster.startY[ball], radius[ball], 0);
    }

    private boolean isAdmitted(int ball) {
        return stage.enclosure.admits(roster.entry(ball), roster.startX[ball], roster.startY[ball]);
    }

    /** Whether the ball's centre is on the right side of every wall, and the walls are far enough apart for it. */
    private boolean isWithinWalls(int ball) {
        int pinches = 0;
        for (int w = 0; w < stage.solids.wallCount; w++) {
            Solid wall = stage.solids.all[w];
            if (wall.distance(roster.startX[ball], roster.startY[ball], 0) < -1e-7) {
                return false;
            }
            pinches += wall.distance(stage.room.x(0.5), stage.room.y(0.5), 0) < radius[ball] - 1e-7 ? 1 : 0;
        }
        return pinches < 2 && isAdmitted(ball);
    }
}
