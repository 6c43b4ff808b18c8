package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.physics.RestlessSolid;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.physics.World;

/** A piece of a figure, where its prop carries it. */
final class CarriedSolid extends RestlessSolid {
    private final Solid piece;
    private final Prop prop;
    private final double topSpeed;
    /** From the pivot to the point of the last distance, at most. */
    private double arm;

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
        arm = Math.abs(x - prop.x) + Math.abs(y - prop.y);
        return distance;
    }

    /** Seen from the prop, a ball's way bends by the prop's own acceleration and by its turning. */
    @Override
    public double bend(double speed) {
        double drift = speed + prop.topSlideSpeed;
        double farthest = arm + drift * World.STEP;
        double own = piece instanceof RestlessSolid hollow ? hollow.bend(drift + prop.topTurnRate * arm) : 0;
        return own
                + prop.topSlideSpeed * prop.frequency
                + 2 * prop.topTurnRate * drift
                + prop.topTurnRate * (prop.topTurnRate + prop.frequency) * farthest;
    }

    @Override
    public Bounds bounds() {
        return prop.holding(piece.bounds(), true);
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
