package dev.hazumi.core.extras;

/** A part that can be seen, behind the balls. */
interface Shown {
    /** Adds its items to the frame, and what places them to the decor. */
    void show(FullDecor decor);
}
