package dev.hazumi.core.parts;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import java.util.Arrays;

/** Lets a pointer grab a ball and throw it. A held ball is steered, never placed, so nothing lets it through. */
public final class Drag implements Part {
    private static final Key TOP_SPEED = Key.number("topSpeed", 1, Limits.SPEED, 2400)
            .help("The fastest that a ball is pulled or thrown, px/s.")
            .extra();
    private static final Key KEY_SPEED = Key.number("keySpeed", 0, Limits.SPEED, 480)
            .help("How hard a key throws a ball, px/s.")
            .extra();
    public static final Key KEY =
            Key.group("drag", TOP_SPEED, KEY_SPEED).help("Balls can be grabbed and thrown, also by the keys.");

    /** A ball can be grabbed from this far outside, as a share of the scene's mean side, since fingers are blunt. */
    private static final double GRAB_MARGIN = 0.025;
    /** The share of the way to the pointer that a held ball covers in a step. */
    private static final double FOLLOW = 0.6;
    /** By how many radii a step a held ball's speed may exceed what it really moved; it limits how hard it shoves. */
    private static final double SHOVE = 0.5;

    private final Stage stage;
    private final Balls balls;
    private final Node settings;
    /** For each pointer, the ball that it has calmed, or -1, and that ball's own restitution and last place. */
    private final int[] calmed;

    private final double[] restitution;
    private final double[] lastX;
    private final double[] lastY;
    private int keyThrows;

    public Drag(Stage stage) {
        this.stage = stage;
        balls = stage.balls;
        settings = KEY.in(stage.scene);
        int pointers = stage.pointers.all.length;
        calmed = new int[pointers];
        restitution = new double[pointers];
        lastX = new double[pointers];
        lastY = new double[pointers];
        Arrays.fill(calmed, -1);
    }

    /** The ball that a press at this point grabs, or -1. */
    public static int ballAt(Stage stage, double x, double y) {
        Balls balls = stage.balls;
        double least = GRAB_MARGIN * stage.view.meanSide();
        int nearest = -1;
        for (int i = 0; i < balls.count; i++) {
            double gap = Portable.length(balls.x[i] - x, balls.y[i] - y) - balls.radius[i];
            if (gap < least && balls.isPresent(i)) {
                least = gap;
                nearest = i;
            }
        }
        return nearest;
    }

    @Override
    public void act() {
        for (int p = 0; p < calmed.length; p++) {
            if (calmed[p] >= 0) {
                balls.restitution[calmed[p]] = restitution[p];
            }
        }
        for (int p = 0; p < calmed.length; p++) {
            Pointer pointer = stage.pointers.all[p];
            int ball = pointer.held < balls.count ? pointer.held : -1;
            if (ball >= 0 && pointer.down) {
                hold(p, pointer, ball);
            } else {
                if (ball >= 0) {
                    send(ball, pointer.throwX, pointer.throwY, TOP_SPEED.numberIn(settings));
                }
                pointer.held = -1;
            }
            calmed[p] = pointer.held;
        }
    }

    /** Throws each ball in turn, the way of the arrow and a little upwards, or straight up. */
    @Override
    public void key(int dx, int dy) {
        for (int tried = 0; tried < balls.count; tried++) {
            int ball = keyThrows++ % balls.count;
            if (balls.isPresent(ball)) {
                double speed = KEY_SPEED.numberIn(settings);
                send(ball, dx * speed, (dy > 0 ? 1 : dx == 0 ? -1 : -0.7) * speed, speed);
                stage.struck[ball] = true;
                return;
            }
        }
    }

    private void hold(int p, Pointer pointer, int ball) {
        double radius = balls.radius[ball];
        double moved = calmed[p] == ball ? Portable.length(balls.x[ball] - lastX[p], balls.y[ball] - lastY[p]) : radius;
        lastX[p] = balls.x[ball];
        lastY[p] = balls.y[ball];
        // Without bounce, it lies against what is in its way instead of rattling on it.
        restitution[p] = balls.restitution[ball];
        balls.restitution[ball] = 0;
        balls.spin[ball] *= 1 - FOLLOW;
        stage.world.push(ball, -stage.world.gravityX(), -stage.world.gravityY());
        send(
                ball,
                (stage.room.clampX(pointer.x, radius) - balls.x[ball]) * FOLLOW / World.STEP,
                (stage.room.clampY(pointer.y, radius) - balls.y[ball]) * FOLLOW / World.STEP,
                Math.min(TOP_SPEED.numberIn(settings), (1.5 * moved + SHOVE * radius) / World.STEP));
    }

    private void send(int ball, double vx, double vy, double topSpeed) {
        double share = topSpeed / Math.max(topSpeed, Portable.length(vx, vy) + 1e-9);
        stage.world.setVelocity(ball, vx * share, vy * share);
    }
}
