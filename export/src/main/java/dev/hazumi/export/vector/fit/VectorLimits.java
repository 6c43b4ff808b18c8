package dev.hazumi.export.vector.fit;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.export.BadInput;

/** Beyond these a vector loop is larger than a video of it, and too much for its players. */
public final class VectorLimits {
    private static final int BALLS = 300;
    /** The number of balls times the length in seconds. */
    private static final int BALL_SECONDS = 6000;
    /** Balls and what goes with them: shadows, marks, faces and the discs of trails. */
    private static final int MOVING_PARTS = 2500;
    /** Samples or keys of things that move, which bounds the memory that fitting takes. */
    private static final int POSES = 1_500_000;

    private static final String INSTEAD = "export it as .html to play it live, or as .mp4, .webm or .gif";

    private VectorLimits() {}

    /** Refuses too many balls, or too long a loop of them, without placing any. */
    public static void check(Node scene, double seconds) {
        int balls = balls(scene);
        if (balls > BALLS) {
            throw new BadInput(
                    balls + " balls are too many for CSS, SVG and Lottie, which take " + BALLS + "; " + INSTEAD);
        }
        if (balls * seconds > BALL_SECONDS) {
            throw new BadInput(Decimals.json(seconds, 1) + " s of " + balls + " balls are too long for CSS, SVG and"
                    + " Lottie; give --seconds " + BALL_SECONDS / balls + " or less, or " + INSTEAD);
        }
    }

    /** Refuses too many moving parts, which any one frame tells. */
    public static void checkParts(Frame frame) {
        int parts = 0;
        for (int i = 0; i < frame.size(); i++) {
            parts += frame.item(i).ball >= 0 ? 1 : 0;
        }
        if (parts > MOVING_PARTS) {
            throw new BadInput(parts + " moving parts are too many for CSS, SVG and Lottie, which take " + MOVING_PARTS
                    + "; do without look.trail, or " + INSTEAD);
        }
    }

    static void checkPoses(double poses) {
        if (poses > POSES) {
            throw new BadInput(
                    "too much moves in this scene for CSS, SVG and Lottie; give fewer --seconds, or " + INSTEAD);
        }
    }

    private static int balls(Node scene) {
        if (Loader.KEY.isOnIn(scene)) {
            return Loader.COUNT.wholeIn(Loader.KEY.in(scene));
        }
        Node entries = BallKeys.BALLS.in(scene);
        int balls = 0;
        for (int i = 0; i < entries.size(); i++) {
            balls += BallKeys.COUNT.wholeIn(entries.at(i));
        }
        return balls;
    }
}
