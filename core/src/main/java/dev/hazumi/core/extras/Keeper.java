package dev.hazumi.core.extras;

import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.StageKeys;

/**
 * Keeps balls where they belong when no physics can: a ball is crushed with nowhere to go, or a knob moves a container
 * from under it. It also bounds the speed that moving obstacles would otherwise pump up without end.
 */
final class Keeper implements Part {
    private final Stage stage;
    private final Balls balls;
    private final Scenery scenery;

    Keeper(Stage stage) {
        this.stage = stage;
        balls = stage.balls;
        scenery = Scenery.of(stage);
    }

    @Override
    public void act() {
        stage.busy |= scenery.moves;
        for (int i = 0; i < balls.count; i++) {
            if (balls.state[i] == Balls.AWAKE) {
                Prop trespassed = scenery.trespassed(balls.x[i], balls.y[i], stage.age());
                if (trespassed != null) {
                    putBack(i, trespassed);
                }
                double share = scenery.moves ? Limits.SPEED / balls.speed(i) : 1;
                if (share < 1) {
                    stage.world.setVelocity(i, balls.vx[i] * share, balls.vy[i] * share);
                }
            }
        }
    }

    /** To the other side of the nearest face or, where there is no room there, to where the ball started. */
    private void putBack(int ball, Prop prop) {
        Solid nearest = prop.solids.get(0);
        double least = Double.MAX_VALUE;
        for (Solid solid : prop.solids) {
            double distance = solid.distance(balls.x[ball], balls.y[ball], stage.age());
            if (distance < least) {
                least = distance;
                nearest = solid;
            }
        }
        double way = least + StageKeys.THICKNESS.numberIn(prop.figure.settings) + balls.radius[ball];
        double x = balls.x[ball] - nearest.normalX * way;
        double y = balls.y[ball] - nearest.normalY * way;
        stage.world.setVelocity(ball, nearest.velocityX, nearest.velocityY);
        if (scenery.trespassed(x, y, stage.age()) != null) {
            Prop carrier = scenery.container == null ? prop : scenery.container;
            carrier.goTo(0);
            double startX = carrier.figureX(stage.roster.startX[ball], stage.roster.startY[ball]);
            double startY = carrier.figureY(stage.roster.startX[ball], stage.roster.startY[ball]);
            carrier.goTo(stage.age());
            x = carrier.stageX(startX, startY);
            y = carrier.stageY(startX, startY);
        }
        stage.world.put(ball, x, y);
        stage.solids.keepWithinWalls(balls, ball);
        stage.jumped[ball] = true;
    }
}
