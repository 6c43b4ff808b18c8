package dev.hazumi.core.stagger;

/** The one motion that every dot of a loader plays. Frames count from lift-off, and lie within the period. */
public interface Profile {
    /** Frames until it repeats. */
    double period();

    /** The frame of touch-down, at which a droplet parts. */
    double landing();

    /** How far the dot is above its rest, px. */
    double lift(double frame);

    /** How fast it rises, px per frame. */
    double speed(double frame);
}
