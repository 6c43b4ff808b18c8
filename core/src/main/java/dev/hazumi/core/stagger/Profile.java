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

    /** What the dot's size is multiplied by. */
    default double scale(double frame) {
        return 1;
    }

    /** What its height alone is multiplied by, where its speed would give {@code stretch}. */
    default double tallness(double frame, double stretch) {
        return stretch;
    }

    /** What its width is multiplied by, in all. */
    default double wideness(double frame) {
        return scale(frame);
    }

    default double opacity(double frame) {
        return 1;
    }
}
