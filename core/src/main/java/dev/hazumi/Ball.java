package dev.hazumi;

/**
 * A ball, or a loader's dot, at one moment.
 *
 * @param number its place in the scene's order, from 0, which it keeps while others come and go
 * @param x of its centre, px
 * @param y of its centre, px
 * @param vx rightwards, px/s
 * @param vy downwards, px/s
 * @param radius px
 * @param angle how far it has turned clockwise, radians
 */
public record Ball(int number, double x, double y, double vx, double vy, double radius, double angle) {
    /** {@return how fast it moves, px/s} */
    public double speed() {
        return Math.sqrt(vx * vx + vy * vy);
    }
}
