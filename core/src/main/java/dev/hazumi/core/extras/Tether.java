package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Roster;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;

/**
 * Hangs the balls of one entry on strings. A string keeps a swing's energy; the little that an impact within a step
 * adds to it is counted, and taken out again.
 */
final class Tether implements Part, Shown {
    private static final double LENGTH = 100;
    /** The width of a string, in radii of its ball. */
    private static final double WIDTH = 0.07;
    /** The least share of its energy of motion that a group keeps when work is taken out in one step. */
    private static final double LEAST_KEPT = 0.98;

    private final Stage stage;
    private final Cord[] cords;
    /** The work that the strings have done, which for real ones is never above zero. */
    private double work;

    Tether(Stage stage, int entryIndex) {
        this.stage = stage;
        Roster roster = stage.roster;
        Node entry = roster.entries.at(entryIndex);
        Node settings = PlayKeys.TETHER.in(entry);
        Node given = PlayKeys.ANCHOR.in(settings);
        Bounds tied = stage.spread(Point.around(0, Point.of(given)));
        double raise = PlayKeys.RAISE.numberIn(settings);
        cords = new Cord[BallKeys.COUNT.wholeIn(entry)];
        for (int k = 0; k < cords.length; k++) {
            int ball = roster.firstBall[entryIndex] + k;
            Point start = new Point(roster.startX[ball], roster.startY[ball]);
            Point anchor = given.isOn()
                    ? new Point(tied.left(), tied.top())
                    : new Point(start.x(), start.y() - PlayKeys.LENGTH.numberIn(settings, LENGTH));
            double distance = anchor.distanceTo(start);
            double length = PlayKeys.LENGTH.numberIn(settings, Math.max(1, distance));
            boolean raised = (raise > 0 ? k : cords.length - 1 - k) < PlayKeys.RAISED.numberIn(settings);
            start = anchor.toward(start, Math.min(distance, length)).turnedAbout(anchor, raised ? raise : 0);
            if (!stage.solids.isClear(start.x(), start.y(), 1e-6, 0)) {
                throw new InvalidScene(
                        "balls[" + entryIndex + "].tether", "it holds a ball inside a wall or an obstacle");
            }
            roster.startX[ball] = start.x();
            roster.startY[ball] = start.y();
            cords[k] = new Cord(stage, ball, start, anchor, length);
        }
    }

    @Override
    public void begin() {
        work = 0;
        for (Cord cord : cords) {
            cord.slacken();
        }
    }

    @Override
    public void act() {
        double energy = 0;
        for (Cord cord : cords) {
            if (stage.balls.state[cord.ball] == Balls.AWAKE) {
                work += cord.finishStep();
                energy += cord.energy();
            }
        }
        double kept = work > 0 && energy > 0 ? Math.max(LEAST_KEPT, 1 - work / energy) : 1;
        work -= (1 - kept) * energy;
        for (Cord cord : cords) {
            cord.slacken();
            if (stage.isPlaying(cord.ball)) {
                cord.slow(Math.sqrt(kept));
                cord.pull();
            }
        }
    }

    @Override
    public void show(FullDecor decor) {
        Art art = null;
        for (Cord cord : cords) {
            if (art == null) {
                double halfLength = cord.length / 2;
                double halfWidth = Math.max(Outline.HAIRLINE, WIDTH * stage.balls.radius[cord.ball]) / 2;
                Paint ink = decor.look.paint(Look.INK);
                art = new Art(halfLength, halfWidth, new Shape.Box(0, 0, halfLength, halfWidth, halfWidth, ink, 0));
            }
            Item string = decor.frame.add(art, Item.SCENERY, cord.ball);
            decor.add((bodies, seconds, blend, opacity) -> {
                Item body = bodies[cord.ball];
                double dx = body.x - cord.anchor.x();
                double dy = body.y - cord.anchor.y();
                double angle = Math.atan2(dy, dx);
                double scale = Portable.length(dx, dy) / (2 * string.art.halfWidth);
                decor.frame.place(string, body.x - dx / 2, body.y - dy / 2, scale, 1, angle, angle, body.opacity);
            });
        }
    }
}
