package dev.hazumi.core.extras;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Wardrobe;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Loader;
import org.jspecify.annotations.Nullable;

/** The balls of a simulation or the dots of a loader, as far as their faces and trails need to know them. */
final class Cast {
    private final @Nullable Stage stage;
    private final Node loader;
    private final int count;
    private final Wardrobe wardrobe;

    /** Whether no step has been followed yet. */
    boolean isNew = true;

    Cast(Stage stage, Look look) {
        this(stage, Node.NONE, stage.balls.count, look);
    }

    Cast(Node loader, Look look) {
        this(null, loader, Loader.COUNT.wholeIn(loader), look);
    }

    private Cast(@Nullable Stage stage, Node loader, int count, Look look) {
        this.stage = stage;
        this.loader = loader;
        this.count = count;
        wardrobe = new Wardrobe(look, 1);
    }

    int count() {
        return count;
    }

    /** The settings that a ball comes from. */
    Node entry(int ball) {
        return stage == null ? loader : stage.roster.entry(ball);
    }

    int indexInEntry(int ball) {
        return stage == null ? ball : stage.roster.indexInEntry(ball);
    }

    String color(int ball) {
        return wardrobe.color(BallKeys.COLOR.in(entry(ball)).text(), ball);
    }

    double angle(int ball) {
        return stage == null ? 0 : stage.balls.angle[ball];
    }

    /** Whether the ball did not get to where it is by moving there. */
    boolean isFresh(int ball) {
        return isNew || (stage != null && stage.jumped[ball]);
    }
}
