package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.physics.Solid;

/** A piece of a figure, where its prop carries it. */
final class CarriedSolid extends Solid {
    private final Solid piece;
    private final Prop prop;
    private final double topSpeed;

    CarriedSolid(Solid piece, Prop prop) {
        this.piece = piece;
        this.prop = prop;
        topSpeed = prop.topSpeed(piece.bounds());
    }

    @Override
    public double distance(double x, double y, double time) {
        prop.goTo(time);
        double distance = piece.distance(prop.figureX(x, y), prop.figureY(x, y), 0);
        normalX = piece.normalX * prop.cos - piece.normalY * prop.sin;
        normalY = piece.normalX * prop.sin + piece.normalY * prop.cos;
        velocityX = prop.vx - prop.turnRate * (y - normalY * distance - prop.y);
        velocityY = prop.vy + prop.turnRate * (x - normalX * distance - prop.x);
        return distance;
    }

    @Override
    public Bounds bounds() {
        return prop.always(piece.bounds());
    }

    @Override
    public double topSpeed() {
        return topSpeed;
    }

    @Override
    public boolean isStillAndConvex() {
        return !prop.moves && piece.isStillAndConvex();
    }
}
