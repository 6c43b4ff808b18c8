package dev.hazumi.desktop;

import dev.hazumi.core.look.Frame;
import dev.hazumi.desktop.paint.Java2dPainter;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Paints a component's frame, in the theme that suits its background, and its focus ring. */
final class ViewPainter {
    private static final Color RING_ON_LIGHT = new Color(0x1a5fd0);
    private static final Color RING_ON_DARK = new Color(0x8ab8ff);

    private final JComponent component;
    private Java2dPainter painter = new Java2dPainter(false);
    private boolean dark;

    ViewPainter(JComponent component) {
        this.component = component;
    }

    /** Reads the frame's faces, so that one which cannot be drawn is refused now, and not in the middle of painting. */
    void prepare(Frame frame) {
        painter.prepare(frame);
    }

    /** For a new frame, which has new arts. */
    void changeArts() {
        painter.changeArts();
    }

    void paint(Graphics target, Frame frame, Viewport viewport, boolean focused) {
        if (dark != isDark(component.getBackground())) {
            dark = !dark;
            painter = new Java2dPainter(dark);
        }
        if (component.isOpaque()) {
            target.setColor(component.getBackground());
            target.fillRect(0, 0, component.getWidth(), component.getHeight());
        }
        Graphics2D graphics = (Graphics2D) target.create();
        viewport.applyTo(graphics);
        painter.paint(frame, graphics);
        graphics.dispose();
        if (focused) {
            paintRing((Graphics2D) target.create());
        }
    }

    private void paintRing(Graphics2D graphics) {
        Rectangle area = SwingUtilities.calculateInnerArea(component, null);
        RoundRectangle2D ring =
                new RoundRectangle2D.Double(area.x + 2, area.y + 2, area.width - 4, area.height - 4, 8, 8);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        // Two tones, so that it stands out on any scene.
        graphics.setStroke(new BasicStroke(4));
        graphics.setColor(dark ? Color.BLACK : Color.WHITE);
        graphics.draw(ring);
        graphics.setStroke(new BasicStroke(2));
        graphics.setColor(dark ? RING_ON_DARK : RING_ON_LIGHT);
        graphics.draw(ring);
        graphics.dispose();
    }

    /** By Rec. 601 luma. A component without a parent may have no background. */
    private static boolean isDark(@Nullable Color color) {
        return color != null && 0.299 * color.getRed() + 0.587 * color.getGreen() + 0.114 * color.getBlue() < 128;
    }
}
