package dev.hazumi.core.extras;

import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.Limits;

/**
 * Keeps balls where they belong when no physics can: a ball is crushed with nowhere to go, or a knob moves a container
 * from under it. It also bounds the speed that moving obstacles would otherwise pump up without end.
 */
final class Keeper implements Part {
    private final Stage stage;

    Keeper(Stage stage) {
        this.stage = stage;
    }

    @Override
    public void act() {
        Balls balls = stage.balls;
        Scenery scenery = Scenery.of(stage);
        stage.busy |= scenery.moves;
        for (int i = 0; i < balls.count; i++) {
            if (balls.state[i] == Balls.AWAKE) {
                if (scenery.forbids(balls.x[i], balls.y[i], stage.age())) {
                    putBack(i);
                }
                double share = Limits.SPEED / balls.speed(i);
                if (scenery.moves && share < 1) {
                    stage.world.setVelocity(i, balls.vx[i] * share, balls.vy[i] * share);
                }
            }
        }
    }

    /** To the nearest free place or, where none is in reach, to where the ball started. */
    private void putBack(int ball) {
        Point place = Exits.nearest(stage, ball, false);
        if (place == null) {
            place = new Point(stage.roster.startX[ball], stage.roster.startY[ball]);
        }
        stage.world.setVelocity(ball, 0, 0);
        stage.world.put(ball, place.x(), place.y());
        stage.jumped[ball] = true;
    }
}
