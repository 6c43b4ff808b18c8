package dev.hazumi.core.extras;

import dev.hazumi.core.parts.Roster;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Grid;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.StageKeys;

/**
 * Refuses a heap of balls on one spot. Listed balls may overlap, and each two that do are a contact, so time and memory
 * would grow with the square of their number.
 */
final class Crowding {
    private static final int MOST_ON_ONE_SPOT = 1000;

    private Crowding() {}

    static void check(Stage stage) {
        Roster roster = stage.roster;
        // The balls of one group never overlap.
        if (roster.entries.size() <= MOST_ON_ONE_SPOT || !StageKeys.COLLISIONS.isOnIn(stage.scene)) {
            return;
        }
        Grid grid = new Grid(stage.balls.count);
        grid.reset(3 * stage.world.meanRadius);
        for (int i = 0; i < stage.balls.count; i++) {
            if (!BallKeys.waits(roster.entry(i))) {
                if (grid.find(roster.startX[i], roster.startY[i], 0) >= MOST_ON_ONE_SPOT) {
                    throw new InvalidScene(
                            "balls[" + roster.entryIndex(i) + "].position",
                            "over " + MOST_ON_ONE_SPOT + " balls start on this spot; make them one entry with a count");
                }
                grid.list(i, roster.startX[i], roster.startY[i], stage.balls.radius[i]);
            }
        }
    }
}
