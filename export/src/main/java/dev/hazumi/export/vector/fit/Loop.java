package dev.hazumi.export.vector.fit;

import dev.hazumi.core.math.Bounds;
import java.util.List;

/**
 * A clip as sprites with keyframes, from back to front: all that a vector format has to write.
 *
 * @param tolerance how far a ball may be from its true place along each axis, in scene px
 * @param stillSeconds the moment that stands for it when nothing may move
 * @param fadeLeads for a loader, how far each dot is along the fade that replaces its motion, in the clock's units;
 *     otherwise empty
 */
public record Loop(
        Bounds view,
        String background,
        Clock clock,
        double tolerance,
        double stillSeconds,
        List<Double> fadeLeads,
        List<Sprite> sprites) {
    /** The total of the progress that fitting reports. */
    static final int WORK = 1000;

    /** How many decimals a place that never changes needs, in scene px. */
    public int decimals() {
        return Decimals.within(tolerance / 20);
    }
}
