package dev.hazumi.core.parts;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;

/** Sends balls off again when they get slow, so that a scene never goes dead. */
public final class Kick implements Part {
    private static final Key BELOW = Key.number("below", 0, Limits.SPEED, 40).help("What counts as slow, px/s.");
    private static final Key SPEED =
            Key.number("speed", 0, Limits.SPEED, 220).help("The speed after a kick, px/s, give or take a fifth.");
    private static final Key WHEN = Key.choice("when", Key.option("each"), Key.option("all"))
            .help("Kick each ball that is slow, or one ball at another when they are slow on average.");
    public static final Key KEY = Key.group("kick", BELOW, SPEED, WHEN).help("Slow balls are kicked off again.");

    private static final double SPEED_VARIETY = 0.2;
    /** With {@code all}, kicks are at least this many steps apart, so that each can be seen to work. */
    private static final int STEPS_BETWEEN = 32;

    private final Stage stage;
    private final Balls balls;
    private final double below;
    private final double speed;
    private final boolean each;

    public Kick(Stage stage) {
        this.stage = stage;
        balls = stage.balls;
        Node settings = KEY.in(stage.scene);
        below = BELOW.numberIn(settings);
        speed = SPEED.numberIn(settings);
        each = WHEN.choiceIn(settings) == 0;
    }

    @Override
    public void act() {
        double surplus = 0;
        for (int i = 0; i < balls.count; i++) {
            if (stage.isPlaying(i)) {
                surplus += balls.speed(i) - below;
                if (each && balls.speed(i) < below) {
                    kickAnywhere(i);
                }
            }
        }
        stage.busy |= surplus < 0;
        if (!each && surplus < 0 && stage.steps % STEPS_BETWEEN == 0) {
            int ball = (int) (stage.chance(-1) * balls.count);
            int aim = (ball + 1 + (int) (stage.chance(-2) * (balls.count - 1))) % balls.count;
            double dx = balls.x[aim] - balls.x[ball];
            double dy = balls.y[aim] - balls.y[ball];
            if (dx == 0 && dy == 0) {
                kickAnywhere(ball);
            } else {
                kick(ball, dx, dy);
            }
        }
    }

    private void kickAnywhere(int ball) {
        double angle = Portable.TURN * stage.chance(2 * ball);
        kick(ball, Portable.cos(angle), Portable.sin(angle));
    }

    private void kick(int ball, double dx, double dy) {
        if (stage.isPlaying(ball)) {
            double wanted = speed * (1 + SPEED_VARIETY * (2 * stage.chance(2 * ball + 1) - 1));
            // Clear of the threshold, or the ball would be kicked again in every step.
            double share = Math.max(wanted, 1.25 * below) / Portable.length(dx, dy);
            stage.world.setVelocity(ball, dx * share, dy * share);
            stage.struck[ball] = true;
        }
    }
}
