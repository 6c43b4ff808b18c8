package dev.hazumi.core.api;

import dev.hazumi.Ball;
import dev.hazumi.Behaviour;
import dev.hazumi.Impact;
import dev.hazumi.World;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.scene.Limits;
import java.util.List;
import java.util.Objects;

/** A behaviour's view of a stage, which lets nothing through that would break the engine. */
public final class StageWorld implements World {
    private final Stage stage;
    private final SeededRandom random;
    private final Behaviour behaviour;
    private boolean acting;

    StageWorld(Stage stage, SeededRandom random, Behaviour behaviour) {
        this.stage = stage;
        this.random = random;
        this.behaviour = behaviour;
    }

    /** Gives the behaviour its turn. */
    void act() {
        acting = true;
        try {
            behaviour.act(this);
        } finally {
            acting = false;
        }
        stage.busy |= !behaviour.allowsRest();
    }

    @Override
    public double time() {
        return stage().age();
    }

    @Override
    public List<Ball> balls() {
        return Snapshots.balls(stage().balls);
    }

    @Override
    public List<Impact> impacts() {
        return Snapshots.impacts(stage().world.impacts);
    }

    @Override
    public double random() {
        stage();
        return random.next();
    }

    @Override
    public void push(int ball, double ax, double ay) {
        if (accepts(ball, "acceleration", ax, ay, Limits.SPEED)) {
            stage.world.push(ball, ax, ay);
        }
    }

    @Override
    public void setVelocity(int ball, double vx, double vy) {
        if (accepts(ball, "velocity", vx, vy, Limits.SPEED)) {
            stage.world.setVelocity(ball, vx, vy);
        }
    }

    @Override
    public void moveTo(int ball, double x, double y) {
        if (accepts(ball, "position", x, y, Limits.LENGTH)) {
            stage.world.put(ball, x, y);
            stage.solids.keepWithinWalls(stage.balls, ball);
            // The engine has to hear of the place that the walls moved it to.
            stage.world.put(ball, stage.balls.x[ball], stage.balls.y[ball]);
            stage.jumped[ball] = true;
        }
    }

    @Override
    public void remove(int ball) {
        if (isPresent(ball)) {
            stage.world.remove(ball);
        }
    }

    private boolean accepts(int ball, String what, double x, double y, double limit) {
        if (!(Math.abs(x) <= limit && Math.abs(y) <= limit)) {
            throw new IllegalArgumentException(
                    "The " + what + " (" + x + ", " + y + ") of ball " + ball + " is not within ±" + (long) limit);
        }
        return isPresent(ball);
    }

    private boolean isPresent(int ball) {
        return stage().balls.isPresent(Objects.checkIndex(ball, stage.balls.count));
    }

    private Stage stage() {
        if (!acting) {
            throw new IllegalStateException("A World is valid only during Behaviour.act");
        }
        return stage;
    }
}
