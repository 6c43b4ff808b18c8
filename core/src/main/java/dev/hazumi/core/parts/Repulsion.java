package dev.hazumi.core.parts;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;

/** Pushes balls away from every pointer, and presses them flat, less and less towards the edge of its reach. */
public final class Repulsion implements Part {
    private static final Key RADIUS = Key.number("radius", 1, Limits.LENGTH, 90).help("How far it reaches, px.");
    private static final Key STRENGTH = Key.number("strength", 0, Limits.SPEED, 900)
            .help("The push right at the pointer, px/s²; it falls evenly to zero at the edge.");
    public static final Key KEY = Key.group("repel", RADIUS, STRENGTH).help("The pointer pushes balls away.");

    /** A click, Enter or Space gives at once the push of this many seconds. */
    private static final double PUFF = 0.15;

    private final Stage stage;
    private final double radius;
    private final double strength;

    public Repulsion(Stage stage) {
        this.stage = stage;
        Node settings = KEY.in(stage.scene);
        radius = RADIUS.numberIn(settings);
        strength = STRENGTH.numberIn(settings);
    }

    @Override
    public void act() {
        for (Pointer pointer : stage.pointers.all) {
            for (int i = 0; (pointer.active || pointer.pressed) && i < stage.balls.count; i++) {
                push(i, pointer);
            }
        }
    }

    private void push(int ball, Pointer pointer) {
        Balls balls = stage.balls;
        double dx = balls.x[ball] - pointer.x;
        double dy = balls.y[ball] - pointer.y;
        double distance = Portable.length(dx, dy);
        if (distance >= radius || !balls.isPresent(ball) || ball == pointer.held) {
            return;
        }
        double share = 1 - distance / radius;
        double x = distance > 0 ? share * dx / distance : 0;
        double y = distance > 0 ? share * dy / distance : -1;
        stage.world.push(ball, strength * x, strength * y);
        stage.pressX[ball] += x;
        stage.pressY[ball] += y;
        if (pointer.pressed) {
            stage.world.setVelocity(ball, balls.vx[ball] + PUFF * strength * x, balls.vy[ball] + PUFF * strength * y);
        }
    }
}
