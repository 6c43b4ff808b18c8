package dev.hazumi.web;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.web.Sprites.Sprite;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Keeps a canvas showing a frame's view, and repaints only what has changed. The background is left to CSS. */
public final class CanvasPainter {
    /** How far smoothing can carry an item beyond its bounds, in the canvas's pixels. */
    private static final int BLEED = 2;

    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D context;
    private final Brush brush;
    private final double[] matrix = new double[4];
    private Sprites sprites;
    /** The sprite that each item last had. */
    private Sprite[] latest = {};

    private @Nullable Frame painted;

    public CanvasPainter(HTMLCanvasElement canvas, Brush brush) {
        this.canvas = canvas;
        this.brush = brush;
        context = (CanvasRenderingContext2D) canvas.getContext("2d");
        sprites = new Sprites(brush);
    }

    /** Has everything drawn anew. Call it when the canvas was resized, or a colour or an image has changed. */
    public void forget() {
        painted = null;
    }

    @SuppressWarnings("ReferenceEquality") // A new motion has a new frame.
    public void paint(Frame frame) {
        Bounds view = frame.view;
        double scale = canvas.getWidth() / view.width();
        double left = 0;
        double top = 0;
        double right = canvas.getWidth();
        double bottom = canvas.getHeight();
        if (frame != painted) {
            painted = frame;
            sprites = new Sprites(brush);
            latest = new Sprite[frame.size()];
        } else if (frame.isDamaged()) {
            left = Math.max(left, Math.floor((frame.damageLeft - view.left()) * scale) - BLEED);
            top = Math.max(top, Math.floor((frame.damageTop - view.top()) * scale) - BLEED);
            right = Math.min(right, Math.ceil((frame.damageRight - view.left()) * scale) + BLEED);
            bottom = Math.min(bottom, Math.ceil((frame.damageBottom - view.top()) * scale) + BLEED);
        } else {
            return;
        }
        frame.markPainted();
        context.save();
        context.beginPath();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
        context.clearRect(left, top, right - left, bottom - top);
        for (int i = 0; i < frame.size(); i++) {
            Item item = frame.item(i);
            if (item.opacity > 0) {
                double x = (item.x - view.left()) * scale;
                double y = (item.y - view.top()) * scale;
                double reachX = item.reachX() * scale + BLEED;
                double reachY = item.reachY() * scale + BLEED;
                if (x + reachX > left && x - reachX < right && y + reachY > top && y - reachY < bottom) {
                    draw(i, item, x, y, scale);
                }
            }
        }
        context.restore();
    }

    private void draw(int index, Item item, double x, double y, double scale) {
        double size = scale * Math.max(item.scaleX, item.scaleY);
        Sprite sprite = latest[index];
        if (sprite == null || size >= sprite.resolution() || 2 * size < sprite.resolution()) {
            sprite = sprites.get(item.art, size);
            latest[index] = sprite;
        }
        item.linearPart(matrix);
        context.setGlobalAlpha(item.opacity);
        context.setTransform(scale * matrix[0], scale * matrix[1], scale * matrix[2], scale * matrix[3], x, y);
        HTMLCanvasElement image = sprite.image();
        if (image == null) {
            brush.draw(context, item.art);
        } else {
            double across = sprite.halfWidth();
            double down = sprite.halfHeight();
            context.drawImage(image, -across, -down, 2 * across, 2 * down);
        }
    }
}
