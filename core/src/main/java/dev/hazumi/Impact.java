package dev.hazumi;

import java.util.OptionalInt;

/**
 * A ball's hit on something.
 *
 * @param time seconds since the scene began
 * @param ball the ball's number
 * @param target what kind of thing it hit
 * @param otherBall the number of the ball that it hit, if it hit one
 * @param x where they touched, px
 * @param y where they touched, px
 * @param speed how fast they closed, px/s
 * @param impulse mass times the change in velocity, in mass × px/s
 */
public record Impact(
        double time, int ball, Target target, OptionalInt otherBall, double x, double y, double speed, double impulse) {
    /** What a ball can hit. */
    public enum Target {
        /** Another ball. */
        BALL,
        /** A wall, the floor or the ceiling. */
        WALL,
        /** One of the scene's obstacles. */
        OBSTACLE
    }
}
