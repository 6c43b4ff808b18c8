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
    final Move move;
    /** Whether it is never anywhere but where its figure is written. */
    final boolean isAsWritten;
    /** In the figure as it is written. */
    final Point pivot;
    /** The middle of the pivot's way. */
    final Point home;

    /** The figure, or a copy of it this far away. */
    Prop(Figure figure, double offsetX, double offsetY) {
        this.figure = figure;
        move = figure.move;
        Node given = ShapeKeys.PIVOT.in(ShapeKeys.MOVE.in(figure.settings));
        pivot = given.isOn() ? Point.of(given) : figure.centre;
        home = new Point(pivot.x() + offsetX, pivot.y() + offsetY);
        figure.require(topSpeed(figure.bounds) <= Limits.SPEED, ".move", "it would move faster than 100000 px/s");
        isAsWritten = move.isStill && move.angle == 0 && offsetX == 0 && offsetY == 0;
    }

    /** Where the pivot is at the time that the move has last gone to. */
    double x() {
        return home.x() + move.x;
    }

    double y() {
        return home.y() + move.y;
    }

    /** Where a point of the stage lies in the figure as it is written. */
    double figureX(double stageX, double stageY) {
        return pivot.x() + (stageX - x()) * move.cos + (stageY - y()) * move.sin;
    }

    double figureY(double stageX, double stageY) {
        return pivot.y() + (stageY - y()) * move.cos - (stageX - x()) * move.sin;
    }

    /** Where a point of the figure is on the stage. */
    private double stageX(double figureX, double figureY) {
        return x() + (figureX - pivot.x()) * move.cos - (figureY - pivot.y()) * move.sin;
    }

    private double stageY(double figureX, double figureY) {
        return y() + (figureY - pivot.y()) * move.cos + (figureX - pivot.x()) * move.sin;
    }

    /** Whether a point is within the figure's outline at a time. */
    boolean contains(double stageX, double stageY, double seconds) {
        move.goTo(seconds);
        return figure.outline.contains(figureX(stageX, stageY), figureY(stageX, stageY));
    }

    /** A rectangle that holds a part of the figure at the start or, if {@code always}, wherever it goes. */
    Bounds holding(Bounds part, boolean always) {
        move.goTo(0);
        double middleX = stageX(part.x(0.5), part.y(0.5));
        double middleY = stageY(part.x(0.5), part.y(0.5));
        double reachX = (Math.abs(move.cos) * part.width() + Math.abs(move.sin) * part.height()) / 2;
        double reachY = (Math.abs(move.sin) * part.width() + Math.abs(move.cos) * part.height()) / 2;
        if (always) {
            boolean turns = move.topTurnRate > 0;
            middleX = home.x() + (turns ? 0 : middleX - x());
            middleY = home.y() + (turns ? 0 : middleY - y());
            reachX = Math.abs(move.slide.x()) + (turns ? reach(part) : reachX);
            reachY = Math.abs(move.slide.y()) + (turns ? reach(part) : reachY);
        }
        return new Bounds(middleX - reachX, middleY - reachY, middleX + reachX, middleY + reachY);
    }

    /** No point of this part of the figure is ever faster, px/s. */
    double topSpeed(Bounds part) {
        return move.topTurnRate * reach(part) + move.topSlideSpeed;
    }

    /** Puts its item where it is at a time. */
    void place(Frame frame, Item item, double seconds, double opacity) {
        move.goTo(seconds);
        Point centre = figure.centre;
        frame.place(item, stageX(centre.x(), centre.y()), stageY(centre.x(), centre.y()), 1, 1, 0, move.angle, opacity);
    }

    /** At least how far a part of the figure reaches from the pivot. */
    double reach(Bounds part) {
        return Portable.length(
                Math.abs(part.x(0.5) - pivot.x()) + part.width() / 2,
                Math.abs(part.y(0.5) - pivot.y()) + part.height() / 2);
    }
}
