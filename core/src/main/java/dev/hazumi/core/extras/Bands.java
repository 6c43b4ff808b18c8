package dev.hazumi.core.extras;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import java.util.ArrayList;
import java.util.List;

/** Things sorted into level bands, to find those that a level line may cross. The outer bands reach without end. */
final class Bands<T> {
    private final List<List<T>> bands = new ArrayList<>();
    private final Bounds whole;

    Bands(Bounds whole, int count) {
        this.whole = whole;
        for (int i = 0; i < count; i++) {
            bands.add(new ArrayList<>());
        }
    }

    void add(T thing, Bounds bounds) {
        for (int i = band(bounds.top()); i <= band(bounds.bottom()); i++) {
            bands.get(i).add(thing);
        }
    }

    /** Each at most once. */
    List<T> at(double y) {
        return bands.get(band(y));
    }

    private int band(double y) {
        return (int)
                Portable.clamp((y - whole.top()) / (whole.height() + Point.TINY) * bands.size(), 0, bands.size() - 1);
    }
}
