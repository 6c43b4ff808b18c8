package dev.hazumi.core.look;

import static dev.hazumi.core.math.Portable.FRACTIONAL_ZERO;

/**
 * An art on the stage. Only its transform and opacity ever change, which is what CSS and Lottie animate well. The
 * transform is translate(x, y) rotate(axis) scale(scaleX, scaleY) rotate(spin − axis): the art turns by {@code spin},
 * and is then stretched along and across {@code axis}.
 */
public final class Item {
    /** Obstacles, strings and other scenery. */
    public static final int SCENERY = 0;

    public static final int SHADOW = 1;
    public static final int TRAIL = 2;
    /** The short mark that an impact leaves. */
    public static final int MARK = 3;
    /** A ball, or a loader's dot. */
    public static final int BODY = 4;
    /** A face, or the light that lies over it: it has the place and the squash of its ball's body. */
    public static final int FACE = 5;

    public static final int DROPLET = 6;
    public static final int POINTER = 7;

    public final Art art;
    public final int role;
    /** The number of the ball that this belongs to, or -1. */
    public final int ball;

    public double x = FRACTIONAL_ZERO;
    public double y = FRACTIONAL_ZERO;
    public double scaleX = FRACTIONAL_ZERO;
    public double scaleY = FRACTIONAL_ZERO;
    public double axis = FRACTIONAL_ZERO;
    public double spin = FRACTIONAL_ZERO;
    /** Of the art as a whole. At 0 the item is hidden, and its transform means nothing. */
    public double opacity = FRACTIONAL_ZERO;

    Item(Art art, int role, int ball) {
        this.art = art;
        this.role = role;
        this.ball = ball;
    }

    /** Writes the transform's linear part as a, b, c, d, in the order of canvas and AffineTransform. */
    public void linearPart(double[] into) {
        into[0] = scaleX;
        into[1] = 0;
        into[2] = 0;
        into[3] = scaleY;
        if (axis != 0 || spin != 0) {
            double cos = Math.cos(axis);
            double sin = Math.sin(axis);
            double innerCos = Math.cos(spin - axis);
            double innerSin = Math.sin(spin - axis);
            into[0] = cos * scaleX * innerCos - sin * scaleY * innerSin;
            into[1] = sin * scaleX * innerCos + cos * scaleY * innerSin;
            into[2] = -cos * scaleX * innerSin - sin * scaleY * innerCos;
            into[3] = cos * scaleY * innerCos - sin * scaleX * innerSin;
        }
    }

    /** How far the item may reach from (x, y). */
    public double reach() {
        return Math.max(scaleX, scaleY) * art.reach;
    }
}
