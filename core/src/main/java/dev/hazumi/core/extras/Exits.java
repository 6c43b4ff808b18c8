package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.physics.Solids;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a ball can go from a place where it must not be. The nearest edge will not do: a wall or the next
 * obstacle may lie right behind it.
 */
final class Exits {
    /** A ball fits where it keeps this share of its radius. */
    static final double FITS = 0.95;

    private static final int DIRECTIONS = 16;
    /** The most strides along one way. */
    private static final int STRIDES = 400;

    private Exits() {}

    /** The nearest free place, or null. A ball that glides there can pass through the page's elements alone. */
    static @Nullable Point nearest(Stage stage, int ball, boolean glides) {
        Point from = new Point(stage.balls.x[ball], stage.balls.y[ball]);
        double radius = stage.balls.radius[ball];
        double stride = Math.max(radius / 2, stage.room.meanSide() / (STRIDES / 2.0));
        boolean[] barred = new boolean[DIRECTIONS];
        for (int strides = 1; strides < STRIDES; strides++) {
            // Upwards first, which wins a tie.
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                if (!barred[direction]) {
                    Point to = from.onCircle(strides * stride, Portable.TURN * direction / DIRECTIONS);
                    barred[direction] = glides && isBarred(stage, to, radius / 2);
                    if (Scenery.isFree(stage, to.x(), to.y(), FITS * radius)) {
                        return to;
                    }
                }
            }
        }
        return null;
    }

    private static boolean isBarred(Stage stage, Point at, double reach) {
        Solids solids = stage.solids;
        for (int k = solids.near(at.x(), at.y(), reach) - 1; k >= 0; k--) {
            Solid solid = solids.all[solids.found(k)];
            if (!(solid instanceof PageBox) && solid.distance(at.x(), at.y(), stage.age()) < reach) {
                return true;
            }
        }
        return false;
    }
}
