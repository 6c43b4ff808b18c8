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
    /** A frame is a crowd with more items than this, and with at most this many of the canvas's pixels to each. */
    private static final int CROWD_ITEMS = 400;

    private static final int CROWD_PIXELS = 2400;

    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D context;
    private final Brush brush;
    private final double[] matrix = new double[4];
    /** Sprites for a range of sizes, to be scaled and turned. */
    private Sprites sprites;
    /** Sprites of the exact size and phase, which are copied to whole pixels at a third of the cost. */
    private @Nullable Sprites stamps;

    private @Nullable Crowd crowd;
    /** The items of a crowd that the canvas has to draw. */
    private int[] large = {};

    private @Nullable Frame painted;
    private double scale;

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
        int width = canvas.getWidth();
        int height = canvas.getHeight();
        scale = width / view.width();
        if (frame != painted) {
            painted = frame;
            sprites = new Sprites(brush);
            // The first picture is drawn as paths, which is sharpest for a still and needs no sprites to be made.
            stamps = null;
            large = new int[frame.size()];
            boolean crowded = large.length > Math.max(CROWD_ITEMS, width * height / CROWD_PIXELS);
            crowd = crowded ? new Crowd(context, width, height) : null;
            repaint(frame, 0, 0, width, height);
            stamps = new Sprites(brush);
        } else if (frame.isDamaged()) {
            repaint(
                    frame,
                    Math.max(0, Math.floor((frame.damageLeft - view.left()) * scale) - BLEED),
                    Math.max(0, Math.floor((frame.damageTop - view.top()) * scale) - BLEED),
                    Math.min(width, Math.ceil((frame.damageRight - view.left()) * scale) + BLEED),
                    Math.min(height, Math.ceil((frame.damageBottom - view.top()) * scale) + BLEED));
        }
        frame.markPainted();
    }

    private void repaint(Frame frame, double left, double top, double right, double bottom) {
        Bounds view = frame.view;
        context.save();
        context.beginPath();
        context.rect(left, top, right - left, bottom - top);
        context.clip();
        context.clearRect(left, top, right - left, bottom - top);
        int count = 0;
        for (int i = 0; i < frame.size(); i++) {
            Item item = frame.item(i);
            double x = (item.x - view.left()) * scale;
            double y = (item.y - view.top()) * scale;
            double reachX = item.reachX() * scale + BLEED;
            double reachY = item.reachY() * scale + BLEED;
            boolean shows = x + reachX > left && x - reachX < right && y + reachY > top && y - reachY < bottom;
            if (item.opacity > 0 && item.scaleX * item.scaleY > 0 && shows && !draw(item, view, crowd)) {
                large[count++] = i;
            }
        }
        if (crowd != null) {
            crowd.show(context, left, top, right, bottom);
            // Large balls go in front of the crowd, and scenery behind it.
            for (int k = 0; k < 2 * count; k++) {
                Item item = frame.item(large[k < count ? k : 2 * count - 1 - k]);
                if ((k < count) == (item.role >= Item.BODY)) {
                    context.setGlobalCompositeOperation(k < count ? "source-over" : "destination-over");
                    draw(item, view, null);
                }
            }
        }
        context.restore();
    }

    /** Draws on the canvas or else into a crowd, which may refuse. */
    private boolean draw(Item item, Bounds view, @Nullable Crowd into) {
        double x = (item.x - view.left()) * scale;
        double y = (item.y - view.top()) * scale;
        if (into == null) {
            context.setGlobalAlpha(item.opacity);
            if (item.scaleX == item.scaleY && item.spin == 0 && stamp(item, x, y)) {
                return true;
            }
        }
        // The next power of two, so that a sprite shrinks by at most a half.
        double resolution =
                Math.pow(2, Math.floor(Math.log(scale * Math.max(item.scaleX, item.scaleY)) / Math.log(2) + 1));
        Sprite sprite = stamps == null && into == null ? null : sprites.get(item.art, resolution, 0, 0);
        item.linearPart(matrix);
        for (int i = 0; i < 4; i++) {
            matrix[i] *= sprite == null ? scale : scale / resolution;
        }
        if (into != null) {
            return sprite != null && into.draw(sprite, matrix, x, y, item.opacity);
        }
        context.setTransform(matrix[0], matrix[1], matrix[2], matrix[3], x, y);
        if (sprite == null) {
            brush.draw(context, item.art);
        } else {
            context.drawImage(sprite.image, -sprite.across, -sprite.down);
        }
        context.setTransform(1, 0, 0, 1, 0, 0);
        return true;
    }

    private boolean stamp(Item item, double x, double y) {
        int column = (int) (x * Sprites.PHASES + 0.5);
        int row = (int) (y * Sprites.PHASES + 0.5);
        Sprite stamp = stamps == null ? null : stamps.get(item.art, scale * item.scaleX, column & 3, row & 3);
        if (stamp != null) {
            context.drawImage(stamp.image, (column >> 2) - stamp.across, (row >> 2) - stamp.down);
        }
        return stamp != null;
    }
}
