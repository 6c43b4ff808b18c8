package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Pointer;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.PlayKeys;

/** A click throws the balls around it outwards, less and less towards the edge of its reach. */
final class Burst implements Part {
    private final Stage stage;
    private final double radius;
    private final double speed;

    Burst(Stage stage) {
        this.stage = stage;
        radius = PlayKeys.REACH.numberIn(PlayKeys.BURST.in(stage.scene));
        speed = PlayKeys.SPEED.numberIn(PlayKeys.BURST.in(stage.scene));
    }

    @Override
    public void act() {
        for (Pointer pointer : stage.pointers.all) {
            boolean clicking = Clicks.isClicking(stage, pointer);
            for (int i = 0; clicking && i < stage.balls.count; i++) {
                send(i, stage.balls.x[i] - pointer.x, stage.balls.y[i] - pointer.y);
            }
        }
    }

    private void send(int ball, double dx, double dy) {
        Balls balls = stage.balls;
        double distance = Portable.length(dx, dy);
        if (distance < radius && balls.isPresent(ball)) {
            // Under gravity it also lifts, or a click on a pile would only press it into the floor.
            double gravity = Portable.length(stage.world.gravityX(), stage.world.gravityY()) + Double.MIN_NORMAL;
            double wayX = (distance > 0 ? dx / distance : 0) - 1.5 * stage.world.gravityX() / gravity;
            double wayY = (distance > 0 ? dy / distance : -1) - 1.5 * stage.world.gravityY() / gravity;
            double gain = speed * (1 - distance / radius) / Portable.length(wayX, wayY);
            stage.world.setVelocity(ball, balls.vx[ball] + gain * wayX, balls.vy[ball] + gain * wayY);
        }
    }
}
