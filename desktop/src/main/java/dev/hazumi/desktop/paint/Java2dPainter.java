package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.scene.InvalidScene;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Draws frames as the browser's canvas does. Each art is drawn once, as a sprite, and a frame is made of stamps of
 * those. Keep a painter for its caches; threads may share it. Every method throws {@link InvalidScene} for a character
 * or an image that cannot be drawn.
 */
public final class Java2dPainter {
    /** Scenery of more pixels than this is mostly empty or plain, and is drawn faster and sharper as shapes. */
    private static final double LARGEST_SCENERY_STAMP = 64 * 64;

    private final ArtPainter arts;
    private final Sprites sprites;
    private final AtomicReference<@Nullable Pixels> spare = new AtomicReference<>();

    /** A painter that resolves colours for the light or the dark theme. */
    public Java2dPainter(boolean dark) {
        arts = new ArtPainter(dark);
        sprites = new Sprites(arts);
    }

    /** Reads all the faces, those still hidden too, so that one which cannot be drawn fails now and not midway. */
    public void prepare(Frame frame) {
        for (int i = 0; i < frame.size(); i++) {
            arts.prepare(frame.item(i).art);
        }
    }

    /** Fills the pixels with the frame's view, on a premultiplied colour in place of its background. */
    public void paint(Frame frame, int background, Pixels target) {
        Bounds view = frame.view;
        AffineTransform toPixels =
                AffineTransform.getScaleInstance(target.width / view.width(), target.height / view.height());
        toPixels.translate(-view.left(), -view.top());
        paint(frame, background, toPixels, target, target.width, target.height);
    }

    /** Lays the frame's background and items over what is there, within the clip. User space is in scene px. */
    public void paint(Frame frame, Graphics2D target) {
        Graphics2D graphics = (Graphics2D) target.create();
        Bounds view = frame.view;
        graphics.clip(new Rectangle2D.Double(view.left(), view.top(), view.width(), view.height()));
        AffineTransform toPixels = graphics.getTransform();
        graphics.setTransform(new AffineTransform());
        Rectangle area = graphics.getClipBounds();
        if (!area.isEmpty()) {
            Pixels pixels = spareOf(area.width, area.height);
            toPixels.preConcatenate(AffineTransform.getTranslateInstance(-area.x, -area.y));
            int background = Pixels.premultiply(arts.argb(frame.background));
            paint(frame, background, toPixels, pixels, area.width, area.height);
            // An opaque image goes to the screen as a copy, without blending.
            BufferedImage image = background >>> 24 == 255 ? pixels.opaqueImage() : pixels.image();
            graphics.drawImage(image.getSubimage(0, 0, area.width, area.height), area.x, area.y, null);
            spare.set(pixels);
        }
        graphics.dispose();
    }

    private Pixels spareOf(int width, int height) {
        Pixels pixels = spare.getAndSet(null);
        if (pixels == null) {
            return new Pixels(width, height);
        }
        return pixels.width >= width && pixels.height >= height
                ? pixels
                : new Pixels(Math.max(width, pixels.width), Math.max(height, pixels.height));
    }

    /** Paints the top left width × height of the target. */
    private void paint(Frame frame, int background, AffineTransform toPixels, Pixels target, int width, int height) {
        target.fill(background, width, height);
        sprites.beginFrame();
        double[] linear = new double[4];
        AffineTransform placed = new AffineTransform();
        for (int i = 0; i < frame.size(); i++) {
            Item item = frame.item(i);
            if (item.opacity > 0) {
                place(item, linear, placed);
                placed.preConcatenate(toPixels);
                draw(item, placed, target, width, height);
            }
        }
    }

    private static void place(Item item, double[] linear, AffineTransform placed) {
        if (item.axis != item.spin && item.scaleX != item.scaleY && isPlainDisc(item.art)) {
            // Its spin does not show. Stretched along an axis of its own, it needs a thin sprite and not a square one.
            placed.setToTranslation(item.x, item.y);
            placed.rotate(item.axis);
            placed.scale(item.scaleX, item.scaleY);
        } else {
            item.linearPart(linear);
            placed.setTransform(linear[0], linear[1], linear[2], linear[3], item.x, item.y);
        }
    }

    private static boolean isPlainDisc(Art art) {
        return art.shapes.length == 1
                && art.shapes[0] instanceof Shape.Box box
                && box.paint() instanceof Paint.Color
                && box.x() == 0
                && box.y() == 0
                && box.halfWidth() == box.halfHeight()
                && box.corner() >= box.halfWidth();
    }

    private void draw(Item item, AffineTransform placed, Pixels target, int width, int height) {
        Art art = item.art;
        // One pixel more for the antialiased edge.
        double reachX =
                1 + Math.abs(placed.getScaleX()) * art.halfWidth + Math.abs(placed.getShearX()) * art.halfHeight;
        double reachY =
                1 + Math.abs(placed.getShearY()) * art.halfWidth + Math.abs(placed.getScaleY()) * art.halfHeight;
        int left = (int) Math.max(0, placed.getTranslateX() - reachX);
        int top = (int) Math.max(0, placed.getTranslateY() - reachY);
        int right = (int) Math.min(width, Math.ceil(placed.getTranslateX() + reachX));
        int bottom = (int) Math.min(height, Math.ceil(placed.getTranslateY() + reachY));
        if (left >= right || top >= bottom || placed.getDeterminant() == 0) {
            return;
        }
        Rectangle area = new Rectangle(left, top, right - left, bottom - top);
        double opacity = Math.min(1, item.opacity);
        boolean stamped = item.role != Item.SCENERY || 4 * reachX * reachY <= LARGEST_SCENERY_STAMP;
        Sprite sprite = stamped ? sprites.of(art, placed) : null;
        if (sprite != null) {
            sprite.stamp(placed, opacity, target, area);
        } else {
            arts.paint(art, placed, opacity, target, area);
        }
    }
}
