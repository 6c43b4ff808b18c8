package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.ShapeKeys;

/** A figure on the stage: where it is at any time. It turns around its pivot, and the pivot slides. */
final class Prop {
    final Figure figure;
    final boolean moves;
    final Solid[] solids;
    /** Of the swing and the slide, radians/s. */
    final double frequency;

    final double topTurnRate;
    final double topSlideSpeed;

    // At the time that was last gone to: the turn and its rate, and the pivot's place and velocity.
    double angle;
    double cos;
    double sin;
    double turnRate;
    double x;
    double y;
    double vx;
    double vy;

    // The pivot in the figure as it is written.
    private final double pivotX;
    private final double pivotY;
    // The middle of the pivot's way.
    private final double homeX;
    private final double homeY;
    private final double startAngle;
    private final double spin;
    private final double swing;
    private final double slideX;
    private final double slideY;

    private final double phase;
    private double time = -1;

    /** The figure, or a copy of it this far away. */
    Prop(Figure figure, double offsetX, double offsetY) {
        this.figure = figure;
        Node move = ShapeKeys.MOVE.in(figure.settings);
        Node pivot = ShapeKeys.PIVOT.in(move).or(Node.numbers(figure.centreX, figure.centreY));
        pivotX = pivot.numberAt(0);
        pivotY = pivot.numberAt(1);
        homeX = pivotX + offsetX;
        homeY = pivotY + offsetY;
        startAngle = ShapeKeys.ANGLE.numberIn(figure.settings);
        spin = ShapeKeys.SPIN.numberIn(move);
        swing = ShapeKeys.SWING.numberIn(move);
        slideX = ShapeKeys.SLIDE.in(move).numberAt(0);
        slideY = ShapeKeys.SLIDE.in(move).numberAt(1);
        frequency = Portable.TURN / ShapeKeys.SECONDS.numberIn(move);
        phase = Portable.TURN * ShapeKeys.PHASE.numberIn(move);
        topTurnRate = Math.abs(spin) + Math.abs(swing) * frequency;
        topSlideSpeed = Portable.length(slideX, slideY) * frequency;
        moves = topTurnRate + topSlideSpeed > 0;
        goTo(0);
        figure.require(topSpeed(figure.bounds) <= Limits.SPEED, ".move", "it would move faster than 100000 px/s");

        boolean asWritten = !moves && startAngle == 0 && offsetX == 0 && offsetY == 0;
        solids = new Solid[figure.solids.length];
        for (int i = 0; i < solids.length; i++) {
            solids[i] = asWritten ? figure.solids[i] : new CarriedSolid(figure.solids[i], this);
        }
    }

    void goTo(double seconds) {
        if (seconds != time && (moves || time < 0)) {
            time = seconds;
            boolean sways = swing != 0 || slideX != 0 || slideY != 0;
            double wave = sways ? Portable.sin(frequency * seconds + phase) : 0;
            double waveRate = sways ? frequency * Portable.cos(frequency * seconds + phase) : 0;
            angle = startAngle + spin * seconds + swing * wave;
            cos = angle == 0 ? 1 : Portable.cos(angle);
            sin = angle == 0 ? 0 : Portable.sin(angle);
            turnRate = spin + swing * waveRate;
            x = homeX + slideX * wave;
            y = homeY + slideY * wave;
            vx = slideX * waveRate;
            vy = slideY * waveRate;
        }
    }

    /** Where a point of the stage lies in the figure as it is written. */
    double figureX(double stageX, double stageY) {
        return pivotX + (stageX - x) * cos + (stageY - y) * sin;
    }

    double figureY(double stageX, double stageY) {
        return pivotY + (stageY - y) * cos - (stageX - x) * sin;
    }

    /** Where a point of the figure is on the stage. */
    double stageX(double figureX, double figureY) {
        return x + (figureX - pivotX) * cos - (figureY - pivotY) * sin;
    }

    double stageY(double figureX, double figureY) {
        return y + (figureX - pivotX) * sin + (figureY - pivotY) * cos;
    }

    /** Whether a point is within the figure's outline at a time. */
    boolean contains(double stageX, double stageY, double seconds) {
        goTo(seconds);
        return figure.outline != null && figure.outline.contains(figureX(stageX, stageY), figureY(stageX, stageY));
    }

    /** A rectangle that holds a part of the figure at the start. */
    Bounds atStart(Bounds part) {
        goTo(0);
        return around(
                stageX(part.x(0.5), part.y(0.5)),
                stageY(part.x(0.5), part.y(0.5)),
                (Math.abs(cos) * part.width() + Math.abs(sin) * part.height()) / 2,
                (Math.abs(sin) * part.width() + Math.abs(cos) * part.height()) / 2);
    }

    /** A rectangle that holds a part of the figure wherever it goes. */
    Bounds always(Bounds part) {
        Bounds start = atStart(part);
        boolean turns = topTurnRate > 0;
        return around(
                homeX + (turns ? 0 : start.x(0.5) - x),
                homeY + (turns ? 0 : start.y(0.5) - y),
                Math.abs(slideX) + (turns ? reach(part) : start.width() / 2),
                Math.abs(slideY) + (turns ? reach(part) : start.height() / 2));
    }

    /** No point of this part of the figure is ever faster, px/s. */
    double topSpeed(Bounds part) {
        return topTurnRate * reach(part) + topSlideSpeed;
    }

    private double reach(Bounds part) {
        return Portable.length(
                Math.abs(part.x(0.5) - pivotX) + part.width() / 2, Math.abs(part.y(0.5) - pivotY) + part.height() / 2);
    }

    private static Bounds around(double x, double y, double reachX, double reachY) {
        return new Bounds(x - reachX, y - reachY, x + reachX, y + reachY);
    }
}
