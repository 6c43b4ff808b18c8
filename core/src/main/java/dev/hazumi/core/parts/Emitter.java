package dev.hazumi.core.parts;

import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Node;

/** Sends the balls of one entry into the scene, one after another. */
public final class Emitter implements Part {
    private final Stage stage;
    private final int first;
    private final int end;
    private final boolean repeats;
    /** Seconds until a ball is sent in again. */
    private final double round;

    public Emitter(Stage stage, int entryIndex) {
        this.stage = stage;
        first = stage.roster.firstBall[entryIndex];
        end = stage.roster.firstBall[entryIndex + 1];
        Node entry = stage.roster.entries.at(entryIndex);
        repeats = BallKeys.REPEAT.isOnIn(BallKeys.EMIT.in(entry));
        round = Math.max(World.STEP, (end - first) * BallKeys.INTERVAL.numberIn(entry));
    }

    @Override
    public void act() {
        if (repeats) {
            stage.busy = true;
        }
        for (int i = first; i < end; i++) {
            double start = stage.roster.startTime[i];
            if (stage.age() < start) {
                stage.busy = true;
                return;
            }
            boolean again = repeats && stage.reaches(start + round * Math.floor((stage.age() - start) / round));
            if (!stage.removed[i] && (again || !stage.balls.isPresent(i))) {
                stage.launch(i);
            }
        }
    }
}
