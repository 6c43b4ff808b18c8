package dev.hazumi.core.extras;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.ShapeKeys;

/** A figure on the stage: where it is at any time. It turns around its pivot, and the pivot slides. */
final class Prop {
    final Figure figure;
    final boolean moves;
    /** Whether it is never anywhere but where its figure is written. */
    final boolean isAsWritten;
    /** Of the swing and the slide, radians/s. */
    final double frequency;

    final double topTurnRate;
    final double topSlideSpeed;

    // At the time that was last gone to: the turn and its rate, and the pivot's place and velocity.
    double cos;
    double sin;
    double turnRate;
    double x;
    double y;
    double vx;
    double vy;
    private double angle;
    private double time = -1;

    /** In the figure as it is written. */
    private final Point pivot;
    /** The middle of the pivot's way. */
    private final Point home;

    private final Point slide;
    private final double startAngle;
    private final double spin;
    private final double swing;
    private final double phase;

    /** The figure, or a copy of it this far away. */
    Prop(Figure figure, double offsetX, double offsetY) {
        this.figure = figure;
        Node move = ShapeKeys.MOVE.in(figure.settings);
        pivot = ShapeKeys.PIVOT.isOnIn(move) ? Point.of(ShapeKeys.PIVOT.in(move)) : figure.centre;
        home = new Point(pivot.x() + offsetX, pivot.y() + offsetY);
        slide = Point.of(ShapeKeys.SLIDE.in(move));
        startAngle = ShapeKeys.ANGLE.numberIn(figure.settings);
        spin = ShapeKeys.SPIN.numberIn(move);
        swing = ShapeKeys.SWING.numberIn(move);
        phase = Portable.TURN * ShapeKeys.PHASE.numberIn(move);
        frequency = Portable.TURN / ShapeKeys.SECONDS.numberIn(move);
        topTurnRate = Math.abs(spin) + Math.abs(swing) * frequency;
        topSlideSpeed = Portable.length(slide.x(), slide.y()) * frequency;
        moves = topTurnRate + topSlideSpeed > 0;
        figure.require(topSpeed(figure.bounds) <= Limits.SPEED, ".move", "it would move faster than 100000 px/s");
        isAsWritten = !moves && startAngle == 0 && offsetX == 0 && offsetY == 0;
    }

    void goTo(double seconds) {
        if (seconds != time && (moves || time < 0)) {
            time = seconds;
            // A steady spin, the usual motion, can do without two of the four series.
            boolean sways = swing != 0 || topSlideSpeed > 0;
            double wave = sways ? Portable.sin(frequency * seconds + phase) : 0;
            double waveRate = sways ? Portable.cos(frequency * seconds + phase) * frequency : 0;
            angle = startAngle + spin * seconds + swing * wave;
            cos = Portable.cos(angle);
            sin = Portable.sin(angle);
            turnRate = spin + swing * waveRate;
            x = home.x() + slide.x() * wave;
            y = home.y() + slide.y() * wave;
            vx = slide.x() * waveRate;
            vy = slide.y() * waveRate;
        }
    }

    /** Where a point of the stage lies in the figure as it is written. */
    double figureX(double stageX, double stageY) {
        return pivot.x() + (stageX - x) * cos + (stageY - y) * sin;
    }

    double figureY(double stageX, double stageY) {
        return pivot.y() + (stageY - y) * cos - (stageX - x) * sin;
    }

    /** Where a point of the figure is on the stage. */
    private double stageX(double figureX, double figureY) {
        return x + (figureX - pivot.x()) * cos - (figureY - pivot.y()) * sin;
    }

    private double stageY(double figureX, double figureY) {
        return y + (figureY - pivot.y()) * cos + (figureX - pivot.x()) * sin;
    }

    /** Whether a point is within the figure's outline at a time. */
    boolean contains(double stageX, double stageY, double seconds) {
        goTo(seconds);
        return figure.outline.contains(figureX(stageX, stageY), figureY(stageX, stageY));
    }

    /** A rectangle that holds a part of the figure at the start or, if {@code always}, wherever it goes. */
    Bounds holding(Bounds part, boolean always) {
        goTo(0);
        double middleX = stageX(part.x(0.5), part.y(0.5));
        double middleY = stageY(part.x(0.5), part.y(0.5));
        double reachX = (Math.abs(cos) * part.width() + Math.abs(sin) * part.height()) / 2;
        double reachY = (Math.abs(sin) * part.width() + Math.abs(cos) * part.height()) / 2;
        if (always) {
            boolean turns = topTurnRate > 0;
            middleX = home.x() + (turns ? 0 : middleX - x);
            middleY = home.y() + (turns ? 0 : middleY - y);
            reachX = Math.abs(slide.x()) + (turns ? reach(part) : reachX);
            reachY = Math.abs(slide.y()) + (turns ? reach(part) : reachY);
        }
        return new Bounds(middleX - reachX, middleY - reachY, middleX + reachX, middleY + reachY);
    }

    /** No point of this part of the figure is ever faster, px/s. */
    double topSpeed(Bounds part) {
        return topTurnRate * reach(part) + topSlideSpeed;
    }

    /** Puts its item where it is at a time. */
    void place(Frame frame, Item item, double seconds, double opacity) {
        goTo(seconds);
        Point centre = figure.centre;
        frame.place(item, stageX(centre.x(), centre.y()), stageY(centre.x(), centre.y()), 1, 1, 0, angle, opacity);
    }

    private double reach(Bounds part) {
        return Portable.length(
                Math.abs(part.x(0.5) - pivot.x()) + part.width() / 2,
                Math.abs(part.y(0.5) - pivot.y()) + part.height() / 2);
    }
}
