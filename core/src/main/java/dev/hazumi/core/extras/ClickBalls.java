package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Pointer;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import java.util.Arrays;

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
    private final Node entry;
    private final int first;
    private final int count;
    private final int perClick;
    private final double life;
    /** The stage's age when each was sent; NaN for one that came from an earlier stage. */
    private final double[] born;

    private int turn;

    ClickBalls(Stage stage, int entryIndex) {
        this.stage = stage;
        entry = stage.roster.entries.at(entryIndex);
        first = stage.roster.firstBall[entryIndex];
        count = stage.roster.firstBall[entryIndex + 1] - first;
        perClick = Math.min(count, PlayKeys.COUNT.wholeIn(PlayKeys.ON_CLICK.in(entry)));
        life = PlayKeys.LIFE.numberIn(PlayKeys.ON_CLICK.in(entry), 0);
        born = new double[count];
        if (BallKeys.EMIT.isOnIn(entry)) {
            throw new InvalidScene("balls[" + entryIndex + "].onClick", "give either emit or onClick");
        }
    }

    @Override
    public void begin() {
        turn = 0;
        Arrays.fill(born, Double.NaN);
    }

    @Override
    public void act() {
        for (Pointer pointer : stage.pointers.all) {
            if (Clicks.isClicking(stage, pointer)) {
                send(pointer.x, pointer.y);
            }
        }
        for (int k = 0; life > 0 && k < count; k++) {
            if (stage.balls.isPresent(first + k)) {
                born[k] = Double.isNaN(born[k]) ? stage.age() : born[k];
                double left = 1 - (stage.age() - born[k]) / life;
                stage.faded[first + k] = 1 - Portable.smooth(left / FADE);
                stage.busy = true;
                if (left <= 0) {
                    stage.world.remove(first + k);
                }
            }
        }
    }

    private void send(double x, double y) {
        double pitch = SPACING * BallKeys.RADIUS.numberIn(entry) * (1 + BallKeys.VARIETY.numberIn(entry));
        double speed = BallKeys.SPEED.numberIn(entry);
        Node velocity = BallKeys.VELOCITY.in(entry);
        // Those that are out of the scene go before any is taken from it.
        for (int k = 0; k < count && stage.balls.isPresent(first + turn); k++) {
            turn = (turn + 1) % count;
        }
        for (int place = 0, sent = 0; sent < perClick && place < 2 * perClick + SPARE_PLACES; place++) {
            int ball = first + turn;
            double angle = place * GOLDEN_ANGLE + Portable.TURN * stage.chance(-3);
            double cos = Portable.cos(angle);
            double sin = Portable.sin(angle);
            double out = place == 0 ? 0 : pitch * Math.sqrt(place + 1.5);
            if (stage.removed[ball] || put(ball, x + out * cos, y + out * sin)) {
                // The outer ones are the faster, so the cloud spreads without running into itself.
                double pace = speed * Math.min(1, Math.sqrt((sent + 1.0) / perClick));
                stage.world.setVelocity(ball, velocity.numberAt(0) + pace * cos, velocity.numberAt(1) + pace * sin);
                born[turn] = stage.age();
                turn = (turn + 1) % count;
                sent++;
            }
        }
    }

    private boolean put(int ball, double x, double y) {
        boolean fits = stage.solids.isClear(x, y, stage.balls.radius[ball], stage.age())
                && Scenery.of(stage).trespassed(x, y, stage.age()) == null;
        if (fits) {
            stage.launch(ball);
            stage.world.put(ball, x, y);
        }
        return fits;
    }
}
