package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.physics.Solids;

/**
 * Finds the shortest way out for a ball that the page's elements have caught. The nearest edge will not do: a wall or
 * the next element may lie right behind it.
 */
final class Exits {
    private static final int DIRECTIONS = 16;
    /** The most strides along one way. */
    private static final int STRIDES = 400;
    /** A ball fits where it would be pressed in by less than this share of its radius. */
    private static final double SLACK = 0.05;

    // The exit that was last found.
    double x;
    double y;

    private final Stage stage;
    private final Scenery scenery;

    Exits(Stage stage) {
        this.stage = stage;
        scenery = Scenery.of(stage);
    }

    /** Whether there is a way out that no wall or obstacle bars. */
    boolean find(int ball) {
        double radius = stage.balls.radius[ball];
        double stride = Math.max(radius / 2, (stage.room.width() + stage.room.height()) / STRIDES);
        int shortest = STRIDES;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            // Upwards first, which wins a tie.
            double dx = stride * Portable.sin(Portable.TURN * direction / DIRECTIONS);
            double dy = -stride * Portable.cos(Portable.TURN * direction / DIRECTIONS);
            for (int k = 1; k < shortest; k++) {
                double toX = stage.balls.x[ball] + k * dx;
                double toY = stage.balls.y[ball] + k * dy;
                if (isBarred(toX, toY, radius / 2)) {
                    break;
                }
                if (isFree(ball, toX, toY)) {
                    shortest = k;
                    x = toX;
                    y = toY;
                }
            }
        }
        return shortest < STRIDES;
    }

    boolean isFree(int ball, double atX, double atY) {
        return stage.solids.isClear(atX, atY, (1 - SLACK) * stage.balls.radius[ball], stage.age())
                && scenery.trespassed(atX, atY, stage.age()) == null;
    }

    private boolean isBarred(double atX, double atY, double reach) {
        Solids solids = stage.solids;
        for (int k = solids.near(atX, atY, reach) - 1; k >= 0; k--) {
            Solid solid = solids.all[solids.found[k]];
            if (!(solid instanceof PageBox) && solid.distance(atX, atY, stage.age()) < reach) {
                return true;
            }
        }
        return false;
    }
}
