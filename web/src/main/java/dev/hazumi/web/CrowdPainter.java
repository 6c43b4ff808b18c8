package dev.hazumi.web;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.play.SmallModule;
import dev.hazumi.web.Sprites.Sprite;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A painter that gathers the small items of a crowded frame in a {@link Crowd}. */
public final class CrowdPainter extends CanvasPainter {
    /** A frame is only a crowd with at most this many of the canvas's pixels to each item. */
    private static final int PIXELS_PER_ITEM = 2400;

    private final double[] matrix = new double[4];
    private @Nullable Crowd crowd;

    /** The items that the crowd refused, and their places. */
    private Refused[] refused = {};

    private int refusedCount;

    private record Refused(Item item, double x, double y) {}

    public CrowdPainter(HTMLCanvasElement canvas, Brush brush) {
        super(canvas, brush);
    }

    @Override
    void begin(Frame frame) {
        int width = canvas.getWidth();
        int height = canvas.getHeight();
        refused = new Refused[frame.size()];
        boolean crowded = frame.size() > Math.max(SmallModule.MOST_BALLS, width * height / PIXELS_PER_ITEM);
        crowd = crowded ? new Crowd(context, width, height) : null;
    }

    @Override
    void draw(Item item, double x, double y) {
        if (crowd == null) {
            super.draw(item, x, y);
            return;
        }
        Sprite sprite = spriteOf(item);
        item.linearPart(matrix);
        if (sprite == null || !crowd.draw(sprite, matrix, scale / sprite.resolution, x, y, item.opacity)) {
            refused[refusedCount++] = new Refused(item, x, y);
        }
    }

    @Override
    void finish(double left, double top, double width, double height) {
        if (crowd != null) {
            crowd.show(context, left, top, width, height);
            // Large balls go in front of the crowd, and scenery behind it.
            for (int k = 0; k < refusedCount; k++) {
                if (refused[k].item.role >= Item.BODY) {
                    super.draw(refused[k].item, refused[k].x, refused[k].y);
                }
            }
            context.setGlobalCompositeOperation("destination-over");
            while (refusedCount > 0) {
                Refused last = refused[--refusedCount];
                if (last.item.role < Item.BODY) {
                    super.draw(last.item, last.x, last.y);
                }
            }
        }
    }
}
