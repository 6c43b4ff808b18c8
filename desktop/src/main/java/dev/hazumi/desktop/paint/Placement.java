package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Item;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;

/** Where one item after another falls in a window of pixels, counted from the window's top left. */
final class Placement {
    /** Takes art units to the window's pixels. */
    final AffineTransform transform = new AffineTransform();
    /** The part of the window that the item reaches. */
    final Rectangle area = new Rectangle();
    /** How many pixels it reaches, in the window or not. */
    double size;

    private final AffineTransform toWindow;
    private final Rectangle window;
    private final double[] linear = new double[4];

    /** The window is in the pixels that {@code toPixels} takes scene px to. */
    Placement(AffineTransform toPixels, Rectangle window) {
        this.window = window;
        toWindow = AffineTransform.getTranslateInstance(-window.x, -window.y);
        toWindow.concatenate(toPixels);
    }

    /** Takes the next item, and tells whether any of it shows. */
    boolean place(Item item) {
        item.linearPart(linear);
        transform.setTransform(linear[0], linear[1], linear[2], linear[3], item.x, item.y);
        transform.preConcatenate(toWindow);
        Art art = item.art;
        // One pixel more for the antialiased edge.
        double reachX =
                1 + Math.abs(transform.getScaleX()) * art.halfWidth + Math.abs(transform.getShearX()) * art.halfHeight;
        double reachY =
                1 + Math.abs(transform.getShearY()) * art.halfWidth + Math.abs(transform.getScaleY()) * art.halfHeight;
        int left = (int) Math.max(0, transform.getTranslateX() - reachX);
        int top = (int) Math.max(0, transform.getTranslateY() - reachY);
        int right = (int) Math.min(window.width, Math.ceil(transform.getTranslateX() + reachX));
        int bottom = (int) Math.min(window.height, Math.ceil(transform.getTranslateY() + reachY));
        area.setBounds(left, top, right - left, bottom - top);
        size = 4 * reachX * reachY;
        return left < right && top < bottom && transform.getDeterminant() != 0;
    }
}
