package dev.hazumi.desktop.paint;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** Draws an art's shapes. */
final class ArtPainter {
    /** The most pixels across at which an image face is drawn. */
    private static final int FINEST_FACE = 2048;

    private final boolean dark;
    private final Map<String, Integer> colors = new ConcurrentHashMap<>();
    // Weak, so that a scene's faces go when it does.
    private final Map<String, Picture> pictures = Collections.synchronizedMap(new WeakHashMap<>());
    private final Map<Shape.Text, Lettering> letterings = Collections.synchronizedMap(new WeakHashMap<>());

    ArtPainter(boolean dark) {
        this.dark = dark;
    }

    int argb(String css) {
        return colors.computeIfAbsent(css, _ -> CssColor.argb(css, dark));
    }

    void forgetColors() {
        colors.clear();
    }

    void prepare(Art art) {
        for (Shape shape : art.shapes) {
            if (shape instanceof Shape.Text text) {
                letterings.computeIfAbsent(text, Lettering::of);
            } else if (shape instanceof Shape.Image image) {
                pictures.computeIfAbsent(image.source(), Picture::decode).prepare();
            }
        }
    }

    /** Lays the art over an area of the target, where {@code placed} takes art units to its pixels. */
    void paint(Art art, AffineTransform placed, double opacity, Pixels target, Rectangle area) {
        if (opacity < 1 && art.shapes.length > 1) {
            // Opacity is of the whole: its shapes must not show through each other.
            Pixels layer = new Pixels(area.width, area.height);
            AffineTransform shifted = AffineTransform.getTranslateInstance(-area.x, -area.y);
            shifted.concatenate(placed);
            paint(art, shifted, 1, layer, new Rectangle(area.width, area.height));
            target.lay(layer, area.x, area.y, opacity);
            return;
        }
        for (Shape shape : art.shapes) {
            if (shape instanceof Shape.Box box && BoxPainter.suits(box, placed, area)) {
                new BoxPainter(box, placed, this::argb).paint(opacity, target, area);
            } else {
                Graphics2D graphics = target.graphics();
                graphics.clip(area);
                graphics.transform(placed);
                graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
                draw(shape, graphics);
                graphics.dispose();
            }
        }
    }

    private void draw(Shape shape, Graphics2D graphics) {
        switch (shape) {
            case Shape.Box box -> draw(outline(box), box.paint(), box.stroke(), graphics);
            case Shape.Path path -> draw(outline(path), path.paint(), path.stroke(), graphics);
            case Shape.Text text -> {
                Lettering lettering = letterings.computeIfAbsent(text, Lettering::of);
                draw(lettering.outline(), text.paint(), 0, graphics);
                for (Lettering.Emoji emoji : lettering.emoji()) {
                    emoji.picture().draw(graphics, emoji.box());
                }
            }
            case Shape.Image image -> drawInCircle(image, graphics);
        }
    }

    private void draw(java.awt.Shape outline, Paint paint, double stroke, Graphics2D graphics) {
        graphics.setPaint(
                switch (paint) {
                    case Paint.Glow glow -> gradient(glow);
                    case Paint.Color(String css) -> color(css);
                });
        if (stroke > 0) {
            graphics.setStroke(new BasicStroke((float) stroke, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(outline);
        } else {
            graphics.fill(outline);
        }
    }

    /** Java2D's clips have hard edges, so the picture goes on a layer whose corners are then rubbed out. */
    private void drawInCircle(Shape.Image image, Graphics2D graphics) {
        Picture picture = pictures.computeIfAbsent(image.source(), Picture::decode);
        double radius = image.radius();
        int side = (int) Math.clamp(Math.ceil(2 * radius * Picture.zoom(graphics)), 1, FINEST_FACE);
        double unit = 2 * radius / side;
        double scale = image.scale(picture.width(), picture.height()) / unit;
        double width = picture.width() * scale;
        double height = picture.height() * scale;

        Pixels layer = new Pixels(side, side);
        Graphics2D onLayer = layer.graphics();
        picture.draw(onLayer, new Rectangle2D.Double((side - width) / 2, (side - height) / 2, width, height));
        Path2D corners = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        corners.append(new Rectangle(-1, -1, side + 2, side + 2), false);
        corners.append(new Ellipse2D.Double(0, 0, side, side), false);
        onLayer.setComposite(AlphaComposite.DstOut);
        onLayer.fill(corners);
        onLayer.dispose();
        graphics.drawImage(layer.image(), new AffineTransform(unit, 0, 0, unit, -radius, -radius), null);
    }

    private Color color(String css) {
        return new Color(argb(css), true);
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
        double corner = 2 * Math.min(box.corner(), Math.min(box.halfWidth(), box.halfHeight()));
        return new RoundRectangle2D.Double(
                box.x() - box.halfWidth(),
                box.y() - box.halfHeight(),
                2 * box.halfWidth(),
                2 * box.halfHeight(),
                corner,
                corner);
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
