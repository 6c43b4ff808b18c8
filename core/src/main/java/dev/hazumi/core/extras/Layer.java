package dev.hazumi.core.extras;

import dev.hazumi.core.look.Item;

/** Items that one feature has added to a frame. The methods mean what those of {@link Decor} do. */
interface Layer {
    void draw(Item[] bodies, double seconds, double blend, double opacity);

    default void afterStep() {}

    default boolean isSettled() {
        return true;
    }
}
