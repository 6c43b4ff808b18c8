package dev.hazumi.core.parts;

import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.BallKeys;

/** Holds balls still in the air until their time comes, or until something moves them. */
public final class DelayedStart implements Part {
    private final Stage stage;
    private double lastStart;

    public DelayedStart(Stage stage) {
        this.stage = stage;
        for (int i = 0; i < stage.balls.count; i++) {
            if (!BallKeys.waits(stage.roster.entry(i))) {
                lastStart = Math.max(lastStart, stage.roster.startTime[i]);
            }
        }
    }

    @Override
    public void act() {
        Balls balls = stage.balls;
        Roster roster = stage.roster;
        for (int i = 0; stage.age() < lastStart + 2 * World.STEP && i < balls.count; i++) {
            if (roster.startTime[i] > 0 && balls.isPresent(i) && balls.speed(i) == 0) {
                if (stage.age() < roster.startTime[i]) {
                    stage.world.push(i, -stage.world.gravityX(), -stage.world.gravityY());
                } else if (stage.reaches(roster.startTime[i])) {
                    stage.setOff(i);
                }
            }
        }
    }
}
