package dev.hazumi.core.play;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;

/** Works out where one ball is shown between two steps, and how it is squashed or stretched. */
public final class Pose {
    /** The greatest share by which a ball is drawn out of round. */
    private static final double MOST_STRAIN = 0.5;
    /** Half swings of the jelly wobble after an impact. */
    private static final double WOBBLES = 3.5;
    /** How much of a full squash the pointer's push can give. */
    private static final double PRESS = 1.2;

    // The ball that was last posed.
    public double x;
    public double y;
    public double scaleX;
    public double scaleY;
    /** Within an eighth of a turn of level, so that bounces on walls and floor need no rotation. */
    public double axis;

    private final Stage stage;
    private final Balls balls;
    private final Dents dents;
    private final double squash;
    private final double stretch;
    private final double[] lastX;
    private final double[] lastY;
    // The strain as a vector at twice its angle: in that form, strains along different axes simply add.
    private double strainLevel;
    private double strainDiagonal;

    Pose(Stage stage, Dents dents, Look look) {
        this.stage = stage;
        this.dents = dents;
        balls = stage.balls;
        squash = Look.SQUASH.numberIn(look.settings);
        stretch = Look.STRETCH.numberIn(look.settings) / 100;
        lastX = balls.column();
        lastY = balls.column();
    }

    /** Notes where a ball is, as the start of the coming step. */
    void remember(int ball) {
        lastX[ball] = balls.x[ball];
        lastY[ball] = balls.y[ball];
    }

    void take(int ball, double time, double blend) {
        double radius = balls.radius[ball];
        double fromX = lastX[ball];
        double fromY = lastY[ball];
        double toX = balls.x[ball];
        double toY = balls.y[ball];
        double share = blend;
        // The way leads through an impact within the step, so that a fast ball is seen to reach what it hits.
        double hit = blend + (dents.time[ball] - time) / World.STEP;
        if (hit > 0 && hit < 1) {
            double hitX = dents.x[ball] - dents.normalX[ball] * radius;
            double hitY = dents.y[ball] - dents.normalY[ball] * radius;
            if (blend < hit) {
                toX = hitX;
                toY = hitY;
                share = blend / hit;
            } else {
                fromX = hitX;
                fromY = hitY;
                share = (blend - hit) / (1 - hit);
            }
        }
        x = Portable.mix(fromX, toX, share);
        y = Portable.mix(fromY, toY, share);
        deform(ball, time, radius);
    }

    private void deform(int ball, double time, double radius) {
        strainLevel = 0;
        strainDiagonal = 0;
        double left = 1 - dents.faded(ball, time);
        if (left > 0 && squash > 0) {
            double wobble = left * left * left * Math.cos(Math.PI * WOBBLES * (1 - left));
            lengthen(dents.normalX[ball], dents.normalY[ball], -squash * dents.strength[ball] * wobble);
        }
        lengthen(stage.pressX[ball], stage.pressY[ball], -squash * PRESS);
        if (stretch > 0) {
            lengthen(balls.vx[ball], balls.vy[ball], stretch);
        }
        axis = 0;
        double strain = 0;
        if (strainLevel != 0 || strainDiagonal != 0) {
            strain = Math.min(MOST_STRAIN, Portable.length(strainLevel, strainDiagonal)) * (strainLevel < 0 ? -1 : 1);
            axis = strainDiagonal == 0 ? 0 : Math.atan(strainDiagonal / strainLevel) / 2;
        }
        // The area stays as it is.
        double factor = strain < 0 ? 1 / (1 - strain) : 1 + strain;
        scaleX = radius * factor;
        scaleY = radius / factor;
    }

    /** Adds a strain along a vector, of {@code amount} for each unit of its length. */
    private void lengthen(double alongX, double alongY, double amount) {
        if (alongX != 0 || alongY != 0) {
            double share = amount / Portable.length(alongX, alongY);
            strainLevel += share * (alongX * alongX - alongY * alongY);
            strainDiagonal += share * 2 * alongX * alongY;
        }
    }
}
