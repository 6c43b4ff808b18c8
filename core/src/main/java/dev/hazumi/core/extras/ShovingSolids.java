package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.physics.Solids;

/**
 * Solids of which some move or are hollow, and which push out a ball that impacts alone do not keep out. Where a ball
 * is crushed, the walls and the container have the last word, and what moves passes over it.
 */
final class ShovingSolids extends Solids {
    /** How far from a solid a ball's centre is pushed, in radii; contacts do the rest. */
    private static final double CLEARANCE = 0.85;
    /** How far a solid may move into a ball before it is pushed out, and how far one push takes it, in radii. */
    private static final double STRIDE = 0.3;
    /** Rounds of pushing at one moment; a ball in a wedge needs several. */
    private static final int ROUNDS = 12;

    /** How many of the first solids are walls or the container. */
    private final int firmCount;

    private final Bounds[] bounds;

    ShovingSolids(Solid[] all, int wallCount, int firmCount, Bounds stage) {
        super(all, wallCount, stage);
        this.firmCount = firmCount;
        bounds = new Bounds[all.length];
        for (int i = 0; i < all.length; i++) {
            bounds[i] = all[i].bounds();
        }
    }

    @Override
    protected boolean isNear(int solid, double x, double y, double reach) {
        if (!bounds[solid].isNear(x, y, reach)) {
            return false;
        }
        if (all[solid] instanceof CarriedSolid carried && carried.topSpeed() > 0) {
            return carried.mayComeNear(x, y, reach);
        }
        return super.isNear(solid, x, y, reach);
    }

    @Override
    protected boolean areRestless() {
        return true;
    }

    @Override
    protected void shove(double[] place, int at, double radius, double from, double to) {
        double time = from;
        do {
            double wait = to - time;
            for (int k = near(place[at], place[at + 1], radius) - 1; k >= 0 && wait > 0; k--) {
                Solid solid = all[found(k)];
                if (solid.topSpeed() > 0) {
                    double gap = Math.max(0, solid.distance(place[at], place[at + 1], time) - CLEARANCE * radius);
                    wait = Math.min(wait, (gap + STRIDE * radius) / solid.topSpeed());
                }
            }
            time += wait;
            boolean deep = true;
            for (int round = 0; deep && round < ROUNDS; round++) {
                int count = near(place[at], place[at + 1], 2 * radius);
                deep = pushOut(place, at, radius, count, time, false);
                if (pushOut(place, at, radius, count, time, true)) {
                    // In a corner it is in two of them.
                    pushOut(place, at, radius, count, time, true);
                    deep = true;
                }
            }
        } while (time < to);
    }

    /** Pushes the ball from the firm solid, or the other one, that it is deepest in. Returns whether that was deep. */
    private boolean pushOut(double[] place, int at, double radius, int count, double time, boolean firm) {
        double deepest = 0;
        double outX = 0;
        double outY = 0;
        for (int k = 0; k < count; k++) {
            Solid solid = all[found(k)];
            boolean counts = (found(k) < firmCount) == firm;
            double depth = counts ? CLEARANCE * radius - solid.distance(place[at], place[at + 1], time) : 0;
            if (depth > deepest) {
                deepest = depth;
                outX = solid.normalX;
                outY = solid.normalY;
            }
        }
        double way = Math.min(deepest, STRIDE * radius);
        place[at] += way * outX;
        place[at + 1] += way * outY;
        return deepest > STRIDE * radius / 4;
    }
}
