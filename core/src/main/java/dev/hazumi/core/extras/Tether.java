package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Part;
import dev.hazumi.core.parts.Roster;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Decor;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import java.util.Arrays;

/**
 * Hangs the balls of one entry on strings. Before each step it finds the pull that leaves a ball on its circle after
 * that step, and afterwards takes back the half of it that belongs to the next. That is RATTLE, which keeps a
 * swing's energy; the little that an impact within a step adds to it is counted, and taken out again.
 */
final class Tether implements Part, Shown {
    private static final double LENGTH = 100;

    /** The width of a string, in radii of its ball. */
    private static final double WIDTH = 0.07;
    /** The share of its speed that a ball of friction 1 loses to its string in a second. */
    private static final double DAMPING = 1.5;

    /** The least share of its energy of motion that a group keeps when work is taken out in one step. */
    private static final double LEAST_KEPT = 0.98;

    private final Stage stage;
    private final Balls balls;
    private final int first;
    private final double[] anchorX;
    private final double[] anchorY;
    private final double[] length;
    // The pull of the step before, px/s².
    private final double[] pullX;
    private final double[] pullY;
    // Where each ball was before that step.
    private final double[] lastX;
    private final double[] lastY;
    /** The work that the strings have done, which for real ones is never above zero. */
    private double work;

    Tether(Stage stage, int entryIndex) {
        this.stage = stage;
        balls = stage.balls;
        Roster roster = stage.roster;
        first = roster.firstBall[entryIndex];
        int count = roster.firstBall[entryIndex + 1] - first;
        anchorX = new double[count];
        anchorY = new double[count];
        length = new double[count];
        pullX = new double[count];
        pullY = new double[count];
        lastX = new double[count];
        lastY = new double[count];

        Node settings = PlayKeys.TETHER.in(roster.entries.at(entryIndex));
        Node anchor = PlayKeys.ANCHOR.in(settings);
        Bounds tied = stage.spread(
                new Bounds(anchor.numberAt(0), anchor.numberAt(1), anchor.numberAt(0), anchor.numberAt(1)));
        double raise = PlayKeys.RAISE.numberIn(settings);
        for (int k = 0; k < count; k++) {
            double x = roster.startX[first + k];
            double y = roster.startY[first + k];
            anchorX[k] = anchor.isOn() ? tied.left() : x;
            anchorY[k] = anchor.isOn() ? tied.top() : y - PlayKeys.LENGTH.numberIn(settings, LENGTH);
            double distance = Portable.length(x - anchorX[k], y - anchorY[k]);
            length[k] = PlayKeys.LENGTH.numberIn(settings, Math.max(1, distance));
            boolean raised = (raise > 0 ? k : count - 1 - k) < PlayKeys.RAISED.numberIn(settings);
            double share = distance > length[k] ? length[k] / distance : 1;
            double cos = share * Portable.cos(raised ? raise : 0);
            double sin = share * Portable.sin(raised ? raise : 0);
            roster.startX[first + k] = anchorX[k] + (x - anchorX[k]) * cos - (y - anchorY[k]) * sin;
            roster.startY[first + k] = anchorY[k] + (x - anchorX[k]) * sin + (y - anchorY[k]) * cos;
            if (!stage.solids.isClear(roster.startX[first + k], roster.startY[first + k], 1e-6, 0)) {
                throw new InvalidScene(
                        "balls[" + entryIndex + "].tether", "it holds a ball inside a wall or an obstacle");
            }
        }
    }

    @Override
    public void begin() {
        Arrays.fill(pullX, 0);
        Arrays.fill(pullY, 0);
        work = 0;
    }

    @Override
    public void act() {
        double energy = 0;
        for (int k = 0; k < length.length; k++) {
            if (balls.state[first + k] == Balls.AWAKE) {
                finishStep(k, first + k);
                energy += energy(first + k);
            }
        }
        double kept = work > 0 && energy > 0 ? Math.max(LEAST_KEPT, 1 - work / energy) : 1;
        work -= (1 - kept) * energy;
        for (int k = 0; k < length.length; k++) {
            if (balls.isPresent(first + k) && stage.age() >= stage.roster.startTime[first + k]) {
                balls.vx[first + k] *= Math.sqrt(kept);
                balls.vy[first + k] *= Math.sqrt(kept);
                pull(k, first + k);
            }
        }
    }

    @Override
    public Layer show(Look look, Frame frame) {
        Item[] strings = new Item[length.length];
        double halfLength = length.length > 0 ? length[0] / 2 : 1;
        double halfWidth = Math.max(Decor.HAIRLINE, WIDTH * balls.radius[first]) / 2;
        Art art = new Art(
                halfLength, halfWidth, new Shape.Box(0, 0, halfLength, halfWidth, halfWidth, look.paint(Look.INK), 0));
        for (int k = 0; k < strings.length; k++) {
            strings[k] = frame.add(art, Item.SCENERY, first + k);
        }
        return (bodies, seconds, blend, opacity) -> {
            for (int k = 0; k < strings.length; k++) {
                Item body = bodies[first + k];
                double dx = body.x - anchorX[k];
                double dy = body.y - anchorY[k];
                double angle = Math.atan2(dy, dx);
                double scale = Portable.length(dx, dy) / (2 * halfLength);
                frame.place(strings[k], body.x - dx / 2, body.y - dy / 2, scale, 1, angle, angle, body.opacity);
            }
        };
    }

    private void finishStep(int k, int ball) {
        double dx = balls.x[ball] - anchorX[k];
        double dy = balls.y[ball] - anchorY[k];
        if (pullX[k] == 0 && pullY[k] == 0) {
            return;
        }
        double before = energy(ball);
        double vx = balls.vx[ball] - pullX[k] * World.STEP / 2;
        double vy = balls.vy[ball] - pullY[k] * World.STEP / 2;
        double outward = (vx * dx + vy * dy) / (dx * dx + dy * dy + Double.MIN_NORMAL);
        balls.vx[ball] = vx - outward * dx;
        balls.vy[ball] = vy - outward * dy;
        double pulled = pullX[k] * (balls.x[ball] - lastX[k]) + pullY[k] * (balls.y[ball] - lastY[k]);
        work += pulled / balls.inverseMass[ball] + energy(ball) - before;

        double kept = 1 - DAMPING * balls.friction[ball] * World.STEP;
        balls.vx[ball] *= kept;
        balls.vy[ball] *= kept;
        balls.spin[ball] *= kept;
    }

    private void pull(int k, int ball) {
        double step = World.STEP;
        double dx = balls.x[ball] - anchorX[k];
        double dy = balls.y[ball] - anchorY[k];
        double distance = Portable.length(dx, dy) + Double.MIN_NORMAL;
        double outX = dx / distance;
        double outY = dy / distance;
        // Where the step would take it without a string, along the string and across it.
        double toX = dx + (balls.vx[ball] + stage.world.gravityX() * step / 2) * step;
        double toY = dy + (balls.vy[ball] + stage.world.gravityY() * step / 2) * step;
        double across = toY * outX - toX * outY;
        double excess = toX * outX + toY * outY - Math.sqrt(Math.max(0, length[k] * length[k] - across * across));
        double pull = 2 * Math.max(0, excess) / (step * step);
        pullX[k] = -pull * outX;
        pullY[k] = -pull * outY;
        lastX[k] = balls.x[ball];
        lastY[k] = balls.y[ball];
        stage.world.support(ball, pullX[k], pullY[k]);
    }

    private double energy(int ball) {
        return balls.speed(ball) * balls.speed(ball) / (2 * balls.inverseMass[ball]);
    }
}
