package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.physics.Solids;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a ball can go that the page's elements have caught. The nearest edge will not do: a wall or the next
 * element may lie right behind it.
 */
final class Exits {
    /** A ball fits where it keeps this share of its radius. */
    static final double FITS = 0.95;

    private static final int DIRECTIONS = 16;
    /** The most strides along one way. */
    private static final int STRIDES = 400;

    private Exits() {}

    /** The end of the shortest way out that no wall or obstacle bars, or null. */
    static @Nullable Point nearest(Stage stage, Point from, double radius) {
        double stride = Math.max(radius / 2, stage.room.meanSide() / (STRIDES / 2.0));
        boolean[] barred = new boolean[DIRECTIONS];
        for (int strides = 1; strides < STRIDES; strides++) {
            // Upwards first, which wins a tie.
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                if (!barred[direction]) {
                    Point to = from.onCircle(strides * stride, Portable.TURN * direction / DIRECTIONS);
                    barred[direction] = isBarred(stage, to, radius / 2);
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
            Solid solid = solids.all[solids.found[k]];
            if (!(solid instanceof PageBox) && solid.distance(at.x(), at.y(), stage.age()) < reach) {
                return true;
            }
        }
        return false;
    }
}
