package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import java.util.List;

/** Sends the balls of one entry from where a click is, and lets them fade away at the end of their life. */
final class ClickBalls implements Part {
    /** Radians from one place to the next, as among a sunflower's seeds. */
    private static final double GOLDEN_ANGLE = 2.399963229728653;
    /** The nth place is this many radii times √n from the click, which keeps neighbours just apart. */
    private static final double SPACING = 1.3;
    /** Places beyond two for each ball that are tried, where a solid is in the way. */
    private static final int SPARE_PLACES = 30;
    /** The share of its life in which a ball fades. */
    private static final double FADE = 0.3;

    private final Stage stage;
    private final int entryIndex;
    private final Node entry;
    private final int first;
    private final int count;
    /** In steps, or NaN for balls that stay. */
    private final double life;
    /** Steps since each was sent. */
    private final double[] lived;
    /** Which of them is next. */
    private int turn;

    ClickBalls(Stage stage, int entryIndex) {
        this.stage = stage;
        this.entryIndex = entryIndex;
        entry = stage.roster.entries.at(entryIndex);
        first = stage.roster.firstBall[entryIndex];
        count = BallKeys.COUNT.wholeIn(entry);
        life = PlayKeys.LIFE.numberIn(PlayKeys.ON_CLICK.in(entry)) / World.STEP;
        lived = new double[count];
        Rivals.chosen(entry, "balls[" + entryIndex + "]", BallKeys.EMIT, PlayKeys.ON_CLICK);
    }

    @Override
    public void begin() {
        turn = 0;
    }

    @Override
    public void act() {
        for (int k = 0; life > 0 && k < count; k++) {
            if (stage.balls.isPresent(first + k)) {
                double left = 1 - lived[k]++ / life;
                stage.faded[first + k] = 1 - Portable.smooth(left / FADE);
                stage.busy = true;
                if (left <= 0) {
                    stage.world.remove(first + k);
                }
            }
        }
    }

    /** Takes over the ages of its balls from the part of the same entry, if that is among these. */
    void carryOn(List<Part> earlier) {
        for (Part part : earlier) {
            if (part instanceof ClickBalls group && group.entryIndex == entryIndex) {
                for (int k = 0; k < Math.min(count, group.count); k++) {
                    lived[k] = group.lived[k];
                }
            }
        }
    }

    void send(double x, double y) {
        double wanted = Math.min(count, PlayKeys.COUNT.numberIn(PlayKeys.ON_CLICK.in(entry)));
        double pitch = SPACING * BallKeys.RADIUS.numberIn(entry) * (1 + BallKeys.VARIETY.numberIn(entry));
        Node velocity = BallKeys.VELOCITY.in(entry);
        // Those that are out of the scene go before any is taken from it.
        pass(true);
        for (int place = 0, sent = 0; sent < wanted && place < 2 * wanted + SPARE_PLACES; place++) {
            pass(false);
            int ball = first + turn;
            double angle = place * GOLDEN_ANGLE + Portable.TURN * stage.chance(-3);
            double cos = Portable.cos(angle);
            double sin = Portable.sin(angle);
            double out = place == 0 ? 0 : pitch * Math.sqrt(place + 1.5);
            double toX = x + out * cos;
            double toY = y + out * sin;
            if (!stage.removed[ball] && Scenery.isFree(stage, toX, toY, stage.balls.radius[ball])) {
                // The outer ones are the faster, so the cloud spreads without running into itself.
                double speed = BallKeys.SPEED.numberIn(entry) * Math.sqrt(++sent / wanted);
                stage.launch(ball);
                stage.world.put(ball, toX, toY);
                stage.world.setVelocity(ball, velocity.numberAt(0) + speed * cos, velocity.numberAt(1) + speed * sin);
                lived[turn] = 0;
                turn = (turn + 1) % count;
            }
        }
    }

    /** Passes over the balls that were removed for good and, if asked, over those that are in the scene. */
    private void pass(boolean present) {
        for (int k = 0;
                k < count && (stage.removed[first + turn] || (present && stage.balls.isPresent(first + turn)));
                k++) {
            turn = (turn + 1) % count;
        }
    }
}
