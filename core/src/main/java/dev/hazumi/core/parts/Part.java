package dev.hazumi.core.parts;

/**
 * One behaviour of a scene, such as a force or an emitter. A part keeps as little as it can outside the stage, because
 * a knob that is turned during play gets new parts on a stage that carries on.
 */
public interface Part {
    /** Acts on the balls before a step. */
    void act();

    /** Prepares the balls at the start, and at each restart. */
    default void begin() {}

    /** Answers an arrow key, whose direction is ±1 on one axis, or Enter or Space, with both at 0. */
    default void key(int dx, int dy) {}
}
