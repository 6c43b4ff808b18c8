package dev.hazumi.export.clip;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.export.LoadedScene;

/** Finds when a simulated scene is back at its start, as a ball that bounces without loss is. */
final class Recurrence {
    /** More balls than this do not all come back at once. */
    private static final int MOST_BALLS = 32;
    /** How far off a ball may be, as a share of the scene's width: a quarter of a pixel in 320. */
    private static final double TOLERANCE = 1.0 / 1280;
    /** A difference in velocity counts as the distance that it makes in this time, s. */
    private static final double LOOKAHEAD = 0.05;
    /** Moments of one round that are held against the next. */
    private static final int CHECKS = 4;

    private Recurrence() {}

    /** The period in seconds, or 0 where there is none within {@code patience}. */
    static double period(LoadedScene scene, double patience) {
        Motion motion = scene.start();
        if (motion.balls().count > MOST_BALLS) {
            return 0;
        }
        double tolerance = TOLERANCE * StageKeys.extent(scene.root()).width();
        double[] start = state(motion.balls());
        double[] before = start;
        boolean away = false;
        while (motion.steps() * World.STEP < patience) {
            motion.step();
            double[] after = state(motion.balls());
            double share = nearestShare(before, after, start);
            double miss = 0;
            for (int i = 0; i < start.length; i++) {
                miss = Math.max(miss, Math.abs(Portable.mix(before[i], after[i], share) - start[i]));
            }
            if (away && miss < tolerance && share < 1) {
                double period = (motion.steps() - 1 + share) * World.STEP;
                if (looksAlike(scene, period, tolerance)) {
                    return period;
                }
                away = false;
            }
            away |= miss > 8 * tolerance;
            before = after;
        }
        return 0;
    }

    private static double[] state(Balls balls) {
        double[] state = new double[4 * balls.count];
        for (int i = 0; i < balls.count; i++) {
            state[4 * i] = balls.x[i];
            state[4 * i + 1] = balls.y[i];
            state[4 * i + 2] = balls.vx[i] * LOOKAHEAD;
            state[4 * i + 3] = balls.vy[i] * LOOKAHEAD;
        }
        return state;
    }

    /** How far along the line from one state to the next it comes nearest to the goal, from 0 to 1. */
    private static double nearestShare(double[] from, double[] to, double[] goal) {
        double along = 0;
        double length = 0;
        for (int i = 0; i < goal.length; i++) {
            along += (goal[i] - from[i]) * (to[i] - from[i]);
            length += (to[i] - from[i]) * (to[i] - from[i]);
        }
        return length > 0 ? Portable.clamp(along / length, 0, 1) : 0;
    }

    /** The balls are not all: faces, obstacles and the pointer have to come round too. */
    private static boolean looksAlike(LoadedScene scene, double period, double tolerance) {
        Player player = scene.player();
        Frame[] round = new Frame[CHECKS];
        for (int i = 0; i < 2 * CHECKS; i++) {
            player.seek(period * i / CHECKS);
            if (i < CHECKS) {
                round[i] = player.frame().copy();
            } else if (!alike(round[i - CHECKS], player.frame(), i == CHECKS ? 2 * tolerance : 16 * tolerance)) {
                // Within a round a frame may cut the corner of a bounce; only the seam has to be exact.
                return false;
            }
        }
        return true;
    }

    private static boolean alike(Frame one, Frame other, double tolerance) {
        for (int i = 0; i < one.size(); i++) {
            Item a = one.item(i);
            Item b = other.item(i);
            double turn = Math.abs(Math.sin((a.spin - b.spin) / 2)) * 2 * a.reach();
            boolean same = Math.abs(a.opacity - b.opacity) < 0.1
                    && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + turn < tolerance;
            if (!same && a.role != Item.MARK && Math.max(a.opacity, b.opacity) > 0.02) {
                return false;
            }
        }
        return true;
    }
}
