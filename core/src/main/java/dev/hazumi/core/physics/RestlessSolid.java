package dev.hazumi.core.physics;

import dev.hazumi.core.math.Portable;

/** A solid that moves or is hollow, and so may come nearer to a ball than its tangent foretells. */
public abstract class RestlessSolid extends Solid {
    /**
     * The most by which the gap to the point of the last {@link #distance} can close faster and faster in the coming
     * step, in px/s², where that point is no faster than this. It is infinite where that is not known.
     */
    public abstract double bend(double speed);

    @Override
    public boolean isStillAndConvex() {
        return false;
    }

    @Override
    double safeWait(double wait, double gap, double closing, double radius, double speed, double acceleration) {

        double fastest = speed + topSpeed() + Double.MIN_NORMAL;
        double blind = Tuning.BLIND_TRAVEL * radius;
        double byDistance = Portable.clamp(wait, gap / fastest, (gap + blind) / fastest);
        double pull = acceleration + bend(speed);
        double root = Math.sqrt(closing * closing + 2 * pull * gap);
        double byBend = closing > 0 ? 2 * gap / (closing + root) : (root - closing) / pull;
        if (gap < Paths.TOUCHING * radius) {
            // A ball that slides on the surface may sink in a little, but is looked at again within the substep.
            byBend = Math.max(byBend, Math.min(Math.sqrt(blind / pull), World.STEP / (2 * Tuning.MOST_SUBSTEPS)));
        }
        return byBend > byDistance ? Math.min(wait, byBend) : byDistance;
    }
}
