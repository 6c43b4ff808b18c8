package dev.hazumi.examples;

import dev.hazumi.Ball;
import dev.hazumi.Balls;
import dev.hazumi.Behaviour;
import dev.hazumi.Scene;
import dev.hazumi.World;
import dev.hazumi.io.Export;
import java.io.IOException;
import java.nio.file.Path;

/** A behaviour that carries balls round the middle, exported as whirlpool.gif. */
final class Whirlpool implements Behaviour {
    /** Radians a second. */
    private static final double TURN = 2;
    /** How quickly a ball takes on the water's velocity, 1/s. */
    private static final double DRAG = 3;

    void main() throws IOException {
        Scene scene = Scene.builder()
                .add(Balls.group(40).radius(6).set("variety", 0.4))
                .set("look.palette", "ocean")
                .build()
                .withBehaviour(this);
        Export.of(scene).seconds(4).width(480).to(Path.of("whirlpool.gif"));
    }

    @Override
    public void act(World world) {
        for (Ball ball : world.balls()) {
            double x = ball.x() - 160;
            double y = ball.y() - 100;
            double ax = DRAG * (-TURN * y - ball.vx()) - TURN * TURN * x;
            double ay = DRAG * (TURN * x - ball.vy()) - TURN * TURN * y;
            world.push(ball.number(), ax, ay);
        }
    }
}
