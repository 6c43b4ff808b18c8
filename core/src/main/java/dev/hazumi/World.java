package dev.hazumi;

import dev.hazumi.core.api.StageWorld;
import java.util.List;

/**
 * What a {@link Behaviour} sees and may change. Balls are named by {@link Ball#number}. A change to a ball that is not
 * in the scene just now is ignored. A value that is not finite, or is past a scene's limits, throws {@link
 * IllegalArgumentException} and changes nothing.
 */
public sealed interface World permits StageWorld {
    /** {@return seconds since the scene started, or started again} */
    double time();

    /** {@return the balls that are in the scene, as they are now} */
    List<Ball> balls();

    /** {@return the impacts of the step before, in order of time} */
    List<Impact> impacts();

    /** {@return the next number from the scene's seed, from 0 up to but not including 1} */
    double random();

    /**
     * Adds an acceleration for the coming step, and wakes the ball.
     *
     * @param ball its number
     * @param ax rightwards, px/s²
     * @param ay downwards, px/s²
     */
    void push(int ball, double ax, double ay);

    /**
     * Sets a ball's velocity, and wakes it.
     *
     * @param ball its number
     * @param vx rightwards, px/s
     * @param vy downwards, px/s
     */
    void setVelocity(int ball, double vx, double vy);

    /**
     * Puts a ball in another place at once, or as near to it as the walls allow.
     *
     * @param ball its number
     * @param x px
     * @param y px
     */
    void moveTo(int ball, double x, double y);

    /**
     * Takes a ball out, until the scene starts again or its emitter sends it in again.
     *
     * @param ball its number
     */
    void remove(int ball);
}
