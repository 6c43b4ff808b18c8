package dev.hazumi.core.parts;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;

/** Draws each ball back, on a damped spring, to a home that wanders around the place where it started. */
public final class Homes implements Part {
    private static final Key SPRING = Key.number("spring", 0, 400, 0.9).help("The pull per px from home, in 1/s².");
    private static final Key DAMPING = Key.number("damping", 0, 40, 1.4)
            .help("The drag per px/s of speed, in 1/s.")
            .extra();
    private static final Key WANDER = Key.number("wander", 0, Limits.LENGTH, 10)
            .help("How far a home strays, px.")
            .extra();
    private static final Key RATE = Key.number("rate", 0, 20, 0.7)
            .help("How fast it strays sideways, radians/s; up and down it is 0.8 of this.")
            .extra();
    public static final Key KEY =
            Key.group("homes", SPRING, DAMPING, WANDER, RATE).help("Balls drift back to where they started.");

    private static final double VERTICAL_RATE = 0.8;
    private static final int STREAM = 1;
    /** Without wandering, a ball whose pull is below this many radii per s² is left to sleep. */
    private static final double SLACK = 0.01;

    private final Stage stage;
    private final Node settings;
    private final SeededRandom phases;

    public Homes(Stage stage) {
        this.stage = stage;
        settings = KEY.in(stage.scene);
        phases = stage.random(STREAM);
    }

    @Override
    public void act() {
        Balls balls = stage.balls;
        double spring = SPRING.numberIn(settings);
        double damping = DAMPING.numberIn(settings);
        double wander = WANDER.numberIn(settings);
        double phase = RATE.numberIn(settings) * stage.age();
        for (int i = 0; i < balls.count; i++) {
            if (!stage.isPlaying(i)) {
                continue;
            }
            double dx = stage.roster.startX[i]
                    + wander * Portable.sin(phase + phases.at(2 * i + 1) * Portable.TURN)
                    - balls.x[i];
            double dy = stage.roster.startY[i]
                    + wander * Portable.sin(VERTICAL_RATE * phase + phases.at(2 * i + 2) * Portable.TURN)
                    - balls.y[i];
            if (wander > 0 || spring * Portable.length(dx, dy) + balls.speed(i) > SLACK * balls.radius[i]) {
                stage.world.push(i, spring * dx - damping * balls.vx[i], spring * dy - damping * balls.vy[i]);
            } else if (balls.speed(i) > 0) {
                stage.world.setVelocity(i, 0, 0);
            }
        }
    }
}
