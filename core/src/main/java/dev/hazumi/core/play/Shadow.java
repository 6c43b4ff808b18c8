package dev.hazumi.core.play;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;

/** Where a body's shadow falls. */
public final class Shadow {
    /** A floor shadow has faded out when its ball is this many radii up. */
    private static final double HEIGHT = 9;

    private Shadow() {}

    /** Places the shadow of a body that has its place, as one of the kinds in {@link Look}. */
    public static void place(Frame frame, Item shadow, int kind, Item body, double radius, double floor) {
        if (kind == Look.DROP_SHADOW) {
            double size = 1.3 * radius;
            frame.place(shadow, body.x + 0.1 * radius, body.y + 0.3 * radius, size, size, 0, 0, 0.8 * body.opacity);
        } else {
            double near = radius > 0 ? Math.max(0, 1 - Math.abs(floor - radius - body.y) / (HEIGHT * radius)) : 0;
            double size = radius * (0.8 + 0.5 * near);
            frame.place(shadow, body.x, floor + 0.04 * radius, size, 0.26 * size, 0, 0, near * near * body.opacity);
        }
    }
}
