package dev.hazumi.core.extras;

import dev.hazumi.core.look.Item;
import dev.hazumi.core.play.Decor;

/** Places the items that one feature has added to a frame, as {@link Decor#draw} does. */
interface Layer {
    void draw(Item[] bodies, double seconds, double blend, double opacity);
}
