package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Draws a rounded box from each pixel's distance to its edge. Balls, shadows and marks are all such boxes, and getting
 * Java2D's general rasteriser and gradients up to speed would take a third of a short export's time.
 */
final class BoxPainter {
    /** Below this half side, px, the distance to an edge says too little about how much of a pixel is covered. */
    private static final double LEAST_HALF_SIDE = 1.5;
    /** A plain box in an area of more pixels than this is mostly inside or outside, which Java2D fills far faster. */
    private static final int LARGEST_PLAIN = 200 * 200;
    /** The colours along a glow's radius. */
    private static final int SHADES = 256;

    private final Shape.Box box;
    private final AffineTransform placed;
    private final AffineTransform toArt;
    private final double corner;
    /** Premultiplied; a plain colour has only one. */
    private final int[] shades;

    private final Paint.@Nullable Glow glow;

    BoxPainter(Shape.Box box, AffineTransform placed, ToIntFunction<String> argb) {
        this.box = box;
        this.placed = placed;
        try {
            toArt = placed.createInverse();
        } catch (NoninvertibleTransformException e) {
            throw new IllegalArgumentException(e);
        }
        corner = Math.min(box.corner(), Math.min(box.halfWidth(), box.halfHeight()));
        if (box.paint() instanceof Paint.Glow own) {
            glow = own;
            shades = shades(own, argb);
        } else {
            glow = null;
            shades = new int[] {Pixels.premultiply(argb.applyAsInt(((Paint.Color) box.paint()).css()))};
        }
    }

    static boolean suits(Shape.Box box, AffineTransform placed, Rectangle area) {
        return (box.paint() instanceof Paint.Glow || area.width * area.height <= LARGEST_PLAIN)
                && box.halfWidth() * Math.hypot(placed.getScaleX(), placed.getShearY()) >= LEAST_HALF_SIDE
                && box.halfHeight() * Math.hypot(placed.getShearX(), placed.getScaleY()) >= LEAST_HALF_SIDE;
    }

    void paint(double opacity, Pixels target, Rectangle area) {
        double rim = box.stroke() / 2;
        Spans spans = new Spans(box.x(), box.y(), box.halfWidth() + rim, box.halfHeight() + rim, placed, area);
        for (int y = area.y; y < area.y + area.height; y++) {
            paintRow(target.data, y * target.width, spans.left(y), spans.right(y), y + 0.5, 255 * opacity);
        }
    }

    private void paintRow(int[] target, int start, int left, int right, double y, double alpha) {
        for (int x = left; x < right; x++) {
            double u = toArt.getScaleX() * (x + 0.5) + toArt.getShearX() * y + toArt.getTranslateX();
            double v = toArt.getShearY() * (x + 0.5) + toArt.getScaleY() * y + toArt.getTranslateY();
            int covered = (int) (alpha * coverage(u - box.x(), v - box.y()) + 0.5);
            if (covered > 0) {
                target[start + x] = Pixels.over(Pixels.times(shade(u, v), covered), target[start + x]);
            }
        }
    }

    /** The share of the pixel at this point that the box covers. */
    private double coverage(double u, double v) {
        // How far the point is beyond the box without its corners, and in which direction.
        double beyondU = Math.abs(u) - box.halfWidth() + corner;
        double beyondV = Math.abs(v) - box.halfHeight() + corner;
        boolean round = beyondU > 0 && beyondV > 0;
        double beyond = round ? Math.sqrt(beyondU * beyondU + beyondV * beyondV) : Math.max(beyondU, beyondV);
        double normalU = Math.copySign(round ? beyondU / beyond : beyondU > beyondV ? 1 : 0, u);
        double normalV = Math.copySign(round ? beyondV / beyond : beyondU > beyondV ? 0 : 1, v);
        double perX = normalU * toArt.getScaleX() + normalV * toArt.getShearY();
        double perY = normalU * toArt.getShearX() + normalV * toArt.getScaleY();
        double pixelsPerUnit = 1 / Math.sqrt(perX * perX + perY * perY);
        double outside = (beyond - corner) * pixelsPerUnit;
        double halfStroke = box.stroke() / 2 * pixelsPerUnit;
        return halfStroke > 0 ? inside(outside - halfStroke) - inside(outside + halfStroke) : inside(outside);
    }

    private static double inside(double pixelsOutside) {
        return pixelsOutside <= -0.5 ? 1 : pixelsOutside >= 0.5 ? 0 : 0.5 - pixelsOutside;
    }

    private int shade(double u, double v) {
        if (glow == null) {
            return shades[0];
        }
        double distance = Math.sqrt((u - glow.x()) * (u - glow.x()) + (v - glow.y()) * (v - glow.y()));
        return shades[Math.min(SHADES - 1, (int) (distance / glow.radius() * SHADES))];
    }

    private static int[] shades(Paint.Glow glow, ToIntFunction<String> argb) {
        double[] offsets = glow.offsets();
        int[] shades = new int[SHADES];
        int from = Pixels.premultiply(argb.applyAsInt(glow.colors()[0]));
        int next = 0;
        for (int stop = 0; stop < offsets.length; stop++) {
            int to = Pixels.premultiply(argb.applyAsInt(glow.colors()[stop]));
            for (int first = next, end = (int) Math.round(offsets[stop] * (SHADES - 1)); next < end; next++) {
                shades[next] = Pixels.mix(from, to, 256 * (next - first) / (end - first));
            }
            from = to;
        }
        Arrays.fill(shades, next, SHADES, from);
        return shades;
    }
}
