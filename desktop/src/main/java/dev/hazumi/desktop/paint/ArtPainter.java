package dev.hazumi.desktop.paint;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Draws an art's shapes, in the art's own units. */
final class ArtPainter {
    private final boolean dark;
    private final Map<String, Color> colors = new ConcurrentHashMap<>();

    ArtPainter(boolean dark) {
        this.dark = dark;
    }

    Color color(String css) {
        return colors.computeIfAbsent(css, key -> new Color(CssColor.argb(key, dark), true));
    }

    void paint(Art art, Graphics2D graphics) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        for (Shape shape : art.shapes) {
            if (shape instanceof Shape.Box box) {
                draw(outline(box), box.paint(), box.stroke(), graphics);
            } else if (shape instanceof Shape.Path path) {
                draw(outline(path), path.paint(), path.stroke(), graphics);
            }
        }
    }

    private void draw(java.awt.Shape outline, Paint paint, double stroke, Graphics2D graphics) {
        graphics.setPaint(paint instanceof Paint.Glow glow ? gradient(glow) : color(((Paint.Color) paint).css()));
        if (stroke > 0) {
            graphics.setStroke(new BasicStroke((float) stroke, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(outline);
        } else {
            graphics.fill(outline);
        }
    }

    private RadialGradientPaint gradient(Paint.Glow glow) {
        float[] offsets = new float[glow.offsets().length];
        Color[] stops = new Color[offsets.length];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = (float) glow.offsets()[i];
            stops[i] = color(glow.colors()[i]);
        }
        return new RadialGradientPaint((float) glow.x(), (float) glow.y(), (float) glow.radius(), offsets, stops);
    }

    private static java.awt.Shape outline(Shape.Box box) {
        return new RoundRectangle2D.Double(
                box.x() - box.halfWidth(),
                box.y() - box.halfHeight(),
                2 * box.halfWidth(),
                2 * box.halfHeight(),
                2 * box.corner(),
                2 * box.corner());
    }

    private static java.awt.Shape outline(Shape.Path path) {
        double[] points = path.points();
        Path2D line = new Path2D.Double();
        line.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            line.lineTo(points[i], points[i + 1]);
        }
        return line;
    }
}
