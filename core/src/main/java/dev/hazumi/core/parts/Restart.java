package dev.hazumi.core.parts;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;

/** Once every ball rests or has left, holds the scene, fades it out and has it start again. */
public final class Restart implements Part {
    private static final Key HOLD = Key.number("hold", 0, Limits.SECONDS, 0.8).help("Seconds to stay at rest.");
    private static final Key AFTER = Key.number("after", 0.5, Limits.SECONDS)
            .help("Start again after this many seconds, at rest or not.")
            .extra();
    public static final Key KEY =
            Key.group("restart", HOLD, AFTER).help("The scene starts again, the same each time, once it is at rest.");

    /** For fading out, and again for fading in. */
    public static final int FADE_STEPS = 20;

    private final Stage stage;
    private final double hold;
    private final boolean timed;
    private final double after;
    private int restSteps;
    private int fadeSteps;

    public Restart(Stage stage) {
        this.stage = stage;
        Node settings = KEY.in(stage.scene);
        hold = HOLD.numberIn(settings);
        timed = AFTER.isOnIn(settings);
        after = AFTER.numberIn(settings);
    }

    @Override
    public void begin() {
        restSteps = 0;
        fadeSteps = 0;
    }

    /** Acts after the emitters, whose being busy means that more balls are to come. */
    @Override
    public void act() {
        restSteps = stage.busy || !isOver() ? 0 : restSteps + 1;
        // Never from under a person's hand.
        boolean allowed = stage.pointers.autoplay && !stage.pointers.hasAttention();
        boolean due = restSteps * World.STEP > hold || (timed && stage.age() >= after);
        fadeSteps = allowed && (due || fadeSteps > 0) ? fadeSteps + 1 : Math.max(0, fadeSteps - 1);
        stage.opacity = 1 - Portable.smooth(fadeSteps / (double) FADE_STEPS);
        stage.finished = fadeSteps == FADE_STEPS;
        stage.busy |= stage.pointers.autoplay;
    }

    private boolean isOver() {
        Balls balls = stage.balls;
        for (int i = 0; i < balls.count; i++) {
            double beside = balls.x[i] - stage.view.clampX(balls.x[i], -balls.radius[i]);
            double beyond = balls.y[i] - stage.view.clampY(balls.y[i], -balls.radius[i]);
            boolean gone = leaves(beside, balls.vx[i], stage.world.gravityX())
                    || leaves(beyond, balls.vy[i], stage.world.gravityY());
            if (balls.state[i] == Balls.AWAKE && !gone) {
                return false;
            }
        }
        return true;
    }

    /** On one axis. A ball that is out of view may be on its way in, or thrown up and due back. */
    private static boolean leaves(double outside, double speed, double gravity) {
        return outside * speed > 0 && outside * gravity >= 0;
    }
}
