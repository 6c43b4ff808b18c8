package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.RestlessSolid;
import dev.hazumi.core.physics.Solid;
import dev.hazumi.core.physics.World;

/** A piece of a figure, where its prop carries it. */
final class CarriedSolid extends RestlessSolid {
    private final Solid piece;
    private final Prop prop;
    private final Move move;
    private final double topSpeed;
    // It stays within a ring around the middle of the pivot's way, with these radii.
    private final double inner;
    private final double outer;
    /** From the pivot to the point of the last distance, at most. */
    private double arm;

    CarriedSolid(Solid piece, Prop prop) {
        this.piece = piece;
        this.prop = prop;
        move = prop.move;
        topSpeed = prop.topSpeed(piece.bounds());
        inner = piece.distance(prop.pivot.x(), prop.pivot.y(), 0) - move.slideLength;
        outer = prop.reach(piece.bounds()) + move.slideLength;
    }

    /** False only if it never comes within {@code reach} of a point. */
    boolean mayComeNear(double x, double y, double reach) {
        double distance = Portable.length(x - prop.home.x(), y - prop.home.y());
        return distance + reach > inner && distance - reach < outer;
    }

    @Override
    public double distance(double x, double y, double time) {
        move.goTo(time);
        double distance = piece.distance(prop.figureX(x, y), prop.figureY(x, y), 0);
        normalX = piece.normalX * move.cos - piece.normalY * move.sin;
        normalY = piece.normalX * move.sin + piece.normalY * move.cos;
        velocityX = move.vx - move.turnRate * (y - normalY * distance - prop.y());
        velocityY = move.vy + move.turnRate * (x - normalX * distance - prop.x());
        arm = Math.abs(x - prop.x()) + Math.abs(y - prop.y());
        return distance;
    }

    /** Seen from the prop, a ball's way bends by the prop's own acceleration and by its turning. */
    @Override
    public double bend(double speed) {
        double drift = speed + move.topSlideSpeed;
        double farthest = arm + drift * World.STEP;
        double own = piece instanceof RestlessSolid hollow ? hollow.bend(drift + move.topTurnRate * arm) : 0;
        return own
                + move.topSlideSpeed * move.frequency
                + 2 * move.topTurnRate * drift
                + move.topTurnRate * (move.topTurnRate + move.frequency) * farthest;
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
        return move.isStill && piece.isStillAndConvex();
    }
}
