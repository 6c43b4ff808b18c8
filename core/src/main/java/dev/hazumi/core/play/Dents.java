package dev.hazumi.core.play;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.physics.World;
import java.util.Arrays;

/** The latest impact of each ball that still shows: when, where, which way and how hard. */
final class Dents {
    /** For how long an impact shows, s. */
    static final double SECONDS = 0.36;

    // The closing speeds, px/s, from which an impact has its full strength.
    private static final double FULL_BETWEEN_BALLS = 220;
    private static final double FULL_ON_SOLID = 300;
    /** Fainter impacts could not be seen, and would keep a pile repainting. */
    private static final double FAINTEST = 0.06;

    final double[] time;
    /** From 0 to 1. */
    final double[] strength;

    // The point of touch, and the unit vector from the ball's centre to it.
    final double[] x;
    final double[] y;
    final double[] normalX;
    final double[] normalY;
    /** Whether this ball shows the impact's mark; of two balls, the smaller does. */
    final boolean[] marked;

    /** When the last of them stops showing. */
    double end;

    private final Stage stage;
    private final Balls balls;

    Dents(Stage stage) {
        this.stage = stage;
        balls = stage.balls;
        time = balls.column();
        strength = balls.column();
        x = balls.column();
        y = balls.column();
        normalX = balls.column();
        normalY = balls.column();
        marked = new boolean[balls.count];
        Arrays.fill(time, -1);
    }

    /** How far a ball's impact has faded at a time, from 0 to 1; it is 1 before the impact too. */
    double faded(int ball, double now) {
        double share = (now - time[ball]) / SECONDS;
        return share < 0 || share > 1 ? 1 : share;
    }

    /** Takes in the impacts of the step that ended at {@code now}. */
    void record(double now) {
        for (int i = 0; i < balls.count; i++) {
            if (stage.jumped[i]) {
                time[i] = -1;
            }
            double speed = stage.struck[i] ? balls.speed(i) : 0;
            if (speed > 0) {
                double nx = -balls.vx[i] / speed;
                double ny = -balls.vy[i] / speed;
                double back = balls.radius[i] + speed * World.STEP;
                dent(
                        i,
                        now - World.STEP,
                        speed / FULL_BETWEEN_BALLS,
                        balls.x[i] + nx * back,
                        balls.y[i] + ny * back,
                        nx,
                        ny,
                        true);
            }
        }
        Impacts impacts = stage.world.impacts;
        for (int k = 0; k < impacts.count(); k++) {
            int ball = impacts.ball(k);
            int other = impacts.other(k);
            double share = impacts.speed(k) / (other < 0 ? FULL_ON_SOLID : FULL_BETWEEN_BALLS);
            double nx = impacts.normalX(k);
            double ny = impacts.normalY(k);
            boolean marks = other < 0 || balls.radius[ball] <= balls.radius[other];
            dent(ball, impacts.time(k), share, impacts.x(k), impacts.y(k), nx, ny, marks);
            if (other >= 0) {
                dent(other, impacts.time(k), share, impacts.x(k), impacts.y(k), -nx, -ny, !marks);
            }
        }
    }

    private void dent(
            int ball, double when, double share, double atX, double atY, double nx, double ny, boolean marks) {
        double left = 1 - faded(ball, when);
        if (share > FAINTEST && share > strength[ball] * left * left) {
            time[ball] = when;
            strength[ball] = Portable.clamp(share, 0, 1);
            x[ball] = atX;
            y[ball] = atY;
            normalX[ball] = nx;
            normalY[ball] = ny;
            marked[ball] = marks;
            end = Math.max(end, when + SECONDS);
        }
    }
}
