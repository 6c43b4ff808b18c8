package dev.hazumi.core.play;

import static dev.hazumi.core.math.Portable.FRACTIONAL_ZERO;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.World;

/** Where one ball is shown between two steps, and how it is squashed or stretched. */
final class Pose {
    /** The greatest share by which a ball is drawn out of round. */
    private static final double MOST_STRAIN = 0.5;

    /** The phase that the jelly wobble after an impact goes through, radians: three and a half half swings. */
    private static final double WOBBLE = 11;

    /** How much of a full squash the pointer's push can give. */
    private static final double PRESS = 1.2;

    final Dent dent = new Dent();

    // Where the ball was before the last step.
    double lastX = FRACTIONAL_ZERO;
    double lastY = FRACTIONAL_ZERO;

    // The strain as a vector at twice its angle: in that form, strains along different axes simply add.
    private double strainLevel = FRACTIONAL_ZERO;
    private double strainDiagonal = FRACTIONAL_ZERO;

    /**
     * Works out the ball's strain at a time.
     *
     * @param squash the share by which the hardest impact flattens it
     * @param stretch the share by which it lengthens per px/s of speed
     */
    void strain(Stage stage, int ball, double time, double squash, double stretch) {
        strainLevel = 0;
        strainDiagonal = 0;
        double left = dent.left(time);
        if (left > 0) {
            double wobble = left * left * left * Math.cos(WOBBLE * (1 - left));
            lengthen(dent.normalX, dent.normalY, -squash * dent.strength * wobble);
        }
        lengthen(stage.pressX[ball], stage.pressY[ball], -squash * PRESS);
        lengthen(stage.balls.vx[ball], stage.balls.vy[ball], stretch);
    }

    /** Places the ball's body, with its strain, at {@code blend} of the way through the last step. */
    void place(Frame frame, Item body, Stage stage, double time, double blend, double opacity) {
        double radius = stage.balls.radius[body.ball];
        // The area stays as it is.
        double longer = 1 + Math.min(MOST_STRAIN, Portable.length(strainLevel, strainDiagonal));
        double factor = strainLevel < 0 ? 1 / longer : longer;
        double hit = blend + (dent.time - time) / World.STEP;
        frame.place(
                body,
                along(lastX, dent.x - dent.normalX * radius, stage.balls.x[body.ball], hit, blend),
                along(lastY, dent.y - dent.normalY * radius, stage.balls.y[body.ball], hit, blend),
                radius * factor,
                radius / factor,
                // Within an eighth of a turn of level, so that bounces on walls and floor need no rotation.
                strainDiagonal == 0 ? 0 : Math.atan(strainDiagonal / strainLevel) / 2,
                0,
                opacity);
    }

    /** The way leads through an impact within the step, so that a fast ball is seen to reach what it hits. */
    private static double along(double from, double via, double to, double hit, double blend) {
        return hit <= 0 || hit >= 1
                ? Portable.mix(from, to, blend)
                : blend < hit ? Portable.mix(from, via, blend / hit) : Portable.mix(via, to, (blend - hit) / (1 - hit));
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
