package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Drag;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Pointer;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.parts.VirtualPointer;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import dev.hazumi.core.scene.StageKeys;
import java.util.ArrayList;
import java.util.List;

/** Answers each click with a ripple, a burst and new balls, and has the demonstration pointer click now and then. */
final class Clicks implements Part, Shown {
    private static final double RIPPLE_SECONDS = 0.45;
    /** A ripple's last radius, as a share of the scene's mean side. */
    private static final double RIPPLE_SIZE = 0.085;

    /** The entries that a click sends balls of. */
    final List<ClickBalls> groups = new ArrayList<>();

    private final Stage stage;
    private final Node burst;
    /** From one click of the demonstration to the next. */
    private final double interval;

    // The latest click.
    private double x;
    private double y;
    private double age;

    Clicks(Stage stage) {
        this.stage = stage;
        burst = PlayKeys.BURST.in(stage.scene);
        Node demo = VirtualPointer.KEY.in(stage.scene);
        interval = VirtualPointer.SECONDS.numberIn(demo) / PlayKeys.CLICKS.numberIn(demo);
    }

    @Override
    public void begin() {
        age = -RIPPLE_SECONDS;
    }

    @Override
    public void act() {
        Pointer virtual = stage.pointers.virtual();
        // The first comes early, so that a scene which waits for clicks is not empty for long.
        double due = interval * (Math.floor(stage.age() / interval - 0.2) + 0.2);
        if (virtual.active && !virtual.down && !stage.pointers.hasAttention() && stage.reaches(due)) {
            virtual.pressed = true;
        }
        for (Pointer pointer : stage.pointers.all) {
            // A press that grabs a ball is no click; after a quick tap, the ball has been let go by now.
            if (pointer.pressed
                    && pointer.held < 0
                    && (pointer == virtual
                            || !Drag.KEY.isOnIn(stage.scene)
                            || Drag.ballAt(stage, pointer.x, pointer.y) < 0)) {
                x = pointer.x;
                y = pointer.y;
                age = stage.age();
                for (int i = 0; burst.isOn() && i < stage.balls.count; i++) {
                    scatter(i);
                }
                for (int i = 0; i < groups.size(); i++) {
                    groups.get(i).send(x, y);
                }
            }
        }
        stage.busy |= stage.age() < age + RIPPLE_SECONDS + World.STEP;
    }

    @Override
    public void show(FullDecor decor) {
        Item ripple = decor.frame.add(
                new Art(1, 1, Shape.Box.circle(0.97, decor.look.paint(Look.INK), 0.06)), Item.POINTER, -1);
        double largest = RIPPLE_SIZE * StageKeys.extent(stage.scene).meanSide();
        decor.add((bodies, seconds, blend, opacity) -> {
            double left = Portable.clamp(1 - (seconds - age) / RIPPLE_SECONDS, 0, 1);
            double size = largest * (1 - 0.75 * left * left * left);
            // A still has no ripple frozen in it.
            boolean plays = stage.pointers.autoplay || stage.pointers.hasAttention();
            decor.frame.place(ripple, x, y, size, size, 0, 0, plays ? 0.6 * left * left * opacity : 0);
        });
    }

    /** Throws a ball away from the click, less and less towards the edge of the burst's reach. */
    private void scatter(int ball) {
        Balls balls = stage.balls;
        double dx = balls.x[ball] - x;
        // A ball right under the click goes upwards.
        double dy = balls.y[ball] - y - Point.TINY;
        double distance = Portable.length(dx, dy);
        double share = 1 - distance / PlayKeys.REACH.numberIn(burst);
        if (share > 0 && balls.isPresent(ball)) {
            // Under gravity it also lifts, or a click on a pile would only press it into the floor.
            double gravity = Portable.length(stage.world.gravityX(), stage.world.gravityY()) + Point.TINY;
            double wayX = dx / distance - 1.5 * stage.world.gravityX() / gravity;
            double wayY = dy / distance - 1.5 * stage.world.gravityY() / gravity;
            double gain = PlayKeys.SPEED.numberIn(burst) * share / Portable.length(wayX, wayY);
            stage.world.setVelocity(ball, balls.vx[ball] + gain * wayX, balls.vy[ball] + gain * wayY);
        }
    }
}
