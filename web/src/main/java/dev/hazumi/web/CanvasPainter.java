package dev.hazumi.web;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.web.Sprites.Sprite;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Keeps a canvas showing a frame's view, and repaints only what has changed. The background is left to CSS. */
public class CanvasPainter {
    /** How far smoothing can carry an item beyond its bounds, in the canvas's pixels. */
    private static final int BLEED = 2;

    final HTMLCanvasElement canvas;
    final CanvasRenderingContext2D context;

    /** Sprites for a range of sizes, to be scaled and turned. */
    Sprites sprites;

    /** The canvas's pixels to a px of the scene. */
    double scale;

    private final Brush brush;

    /** Sprites of the exact size and phase, which are copied to whole pixels at a third of the cost. */
    private Sprites stamps;

    private @Nullable Frame painted;

    /** The first picture is drawn as paths, which is sharpest for a still and needs no sprites to be made. */
    private boolean first;

    CanvasPainter(HTMLCanvasElement canvas, Brush brush) {
        this.canvas = canvas;
        this.brush = brush;
        context = (CanvasRenderingContext2D) canvas.getContext("2d");
        sprites = new Sprites(brush);
        stamps = sprites;
    }

    /** Has everything drawn anew. Call it when the canvas was resized, or a colour or an image has changed. */
    public final void forget() {
        painted = null;
    }

    @SuppressWarnings("ReferenceEquality") // A new motion has a new frame.
    public final void paint(Frame frame) {
        scale = canvas.getWidth() / frame.view.width();
        first = frame != painted;
        if (first) {
            painted = frame;
            sprites = new Sprites(brush);
            stamps = new Sprites(brush);
            frame.damageAll();
            begin(frame);
        }
        if (frame.isDamaged()) {
            repaint(frame);
        }
        frame.markPainted();
    }

    /** Comes before the first picture of a frame. */
    void begin(Frame frame) {}

    /** Comes after the items of a rectangle of the canvas. */
    void finish(double left, double top, double width, double height) {}

    /** Draws an item at a place on the canvas. */
    void draw(Item item, double x, double y) {
        context.setGlobalAlpha(item.opacity);
        int column = (int) (x * Sprites.PHASES + 0.5);
        int row = (int) (y * Sprites.PHASES + 0.5);
        Sprite stamp = first || item.scaleX != item.scaleY || item.spin != 0
                ? null
                : stamps.get(item.art, scale * item.scaleX, column & 3, row & 3);
        if (stamp != null) {
            context.drawImage(stamp.image, (column >> 2) - stamp.across, (row >> 2) - stamp.down);
            return;
        }
        Sprite sprite = first ? null : spriteOf(item);
        double unit = sprite == null ? scale : scale / sprite.resolution;
        context.translate(x, y);
        context.rotate(item.axis);
        context.scale(item.scaleX * unit, item.scaleY * unit);
        context.rotate(item.spin - item.axis);
        if (sprite == null) {
            brush.draw(context, item.art);
        } else {
            context.drawImage(sprite.image, -sprite.across, -sprite.down);
        }
        context.setTransform(1, 0, 0, 1, 0, 0);
    }

    /** At the next power of two, so that it shrinks by at most a half. */
    final @Nullable Sprite spriteOf(Item item) {
        double size = scale * Math.max(item.scaleX, item.scaleY);
        return sprites.get(item.art, Math.pow(2, Math.ceil(Math.log(size) / Math.log(2))), 0, 0);
    }

    private void repaint(Frame frame) {
        double left = Math.floor((frame.damageLeft - frame.view.left()) * scale) - BLEED;
        double top = Math.floor((frame.damageTop - frame.view.top()) * scale) - BLEED;
        double width = Math.ceil((frame.damageRight - frame.view.left()) * scale) + BLEED - left;
        double height = Math.ceil((frame.damageBottom - frame.view.top()) * scale) + BLEED - top;
        context.save();
        context.beginPath();
        context.rect(left, top, width, height);
        context.clip();
        context.clearRect(left, top, width, height);
        for (int i = 0; i < frame.size(); i++) {
            Item item = frame.item(i);
            double x = (item.x - frame.view.left()) * scale;
            double y = (item.y - frame.view.top()) * scale;
            double reach = item.reach() * scale + BLEED;
            boolean shows = x + reach > left && x - reach < left + width && y + reach > top && y - reach < top + height;
            if (item.opacity * item.scaleX * item.scaleY > 0 && shows) {
                draw(item, x, y);
            }
        }
        finish(left, top, width, height);
        context.restore();
    }
}
