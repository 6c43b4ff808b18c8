package dev.hazumi.core.math;

/** An upright rectangle in scene px, with y pointing down. */
public record Bounds(double left, double top, double right, double bottom) {
    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    /** What sizes that follow the scene's are shares of. */
    public double meanSide() {
        return (width() + height()) / 2;
    }

    /** The x that lies {@code share} of the way across. */
    public double x(double share) {
        return left + width() * share;
    }

    /** The y that lies {@code share} of the way down. */
    public double y(double share) {
        return top + height() * share;
    }

    /** The nearest x at which a ball of this radius is inside. */
    public double clampX(double x, double radius) {
        return Portable.clamp(x, left + radius, right - radius);
    }

    public double clampY(double y, double radius) {
        return Portable.clamp(y, top + radius, bottom - radius);
    }

    /** Whether a square that reaches {@code reach} from its centre meets this rectangle. */
    public boolean isNear(double x, double y, double reach) {
        return x + reach >= left && x - reach <= right && y + reach >= top && y - reach <= bottom;
    }
}
