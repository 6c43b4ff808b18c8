package dev.hazumi.desktop;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.math.Bounds;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;

/** Where a scene lies in a component: a point of the scene is at (left + x × scale, top + y × scale). */
record Viewport(double left, double top, double scale) {
    /** Smoothed edges reach this far past a shape, in the component's units. */
    private static final int FRINGE = 2;

    /** The view as large as fits in the area, in its middle. */
    static Viewport fit(Bounds view, Rectangle area) {
        double scale = Math.min(Math.max(1, area.width) / view.width(), Math.max(1, area.height) / view.height());
        return new Viewport(area.getCenterX() - view.x(0.5) * scale, area.getCenterY() - view.y(0.5) * scale, scale);
    }

    double sceneX(double x) {
        return (x - left) / scale;
    }

    double sceneY(double y) {
        return (y - top) / scale;
    }

    void applyTo(Graphics2D graphics) {
        graphics.translate(left, top);
        graphics.scale(scale, scale);
    }

    /** The part of the component that has changed with the frame; empty if none has. */
    Rectangle damage(Frame frame) {
        Bounds view = frame.view;
        double x = Math.max(view.left(), frame.damageLeft);
        double y = Math.max(view.top(), frame.damageTop);
        double right = Math.min(view.right(), frame.damageRight);
        double bottom = Math.min(view.bottom(), frame.damageBottom);
        if (x > right || y > bottom) {
            return new Rectangle();
        }
        Rectangle damage = new Rectangle2D.Double(
                        left + x * scale, top + y * scale, (right - x) * scale, (bottom - y) * scale)
                .getBounds();
        damage.grow(FRINGE, FRINGE);
        return damage;
    }
}
