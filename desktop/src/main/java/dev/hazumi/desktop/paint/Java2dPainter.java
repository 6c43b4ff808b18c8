package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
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
 * those; large scenery is drawn as shapes, and kept as a decal while it stands still. Keep a painter for its caches; threads may share it. Every method throws {@link InvalidScene} for a character
 * or an image that cannot be drawn.
 */
public final class Java2dPainter {
    /** Scenery of more pixels than this is mostly empty or plain, and is drawn faster and sharper as shapes. */
    private static final double LARGEST_SCENERY_STAMP = 64 * 64;

    /** A picture's place is rounded to one part in so many of a pixel. */
    private static final double PLACES = 1 << 16;

    private final ArtPainter arts;
    private final Sprites sprites;
    private final AtomicReference<@Nullable Pixels> spare = new AtomicReference<>();
    private volatile @Nullable Decals decals;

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

    /** Says that the frames to come have other arts. No other thread may be painting. */
    public void changeArts() {
        sprites.handOver();
        arts.forgetColors();
        decals = null;
    }

    /** Fills the pixels with the frame's view, on a premultiplied colour in place of its background. */
    public void paint(Frame frame, int background, Pixels target) {
        Bounds view = frame.view;
        AffineTransform toPixels =
                AffineTransform.getScaleInstance(target.width / view.width(), target.height / view.height());
        toPixels.translate(-view.left(), -view.top());
        Rectangle whole = new Rectangle(target.width, target.height);
        paint(frame, background, toPixels, whole, whole, target);
    }

    /** Lays the frame's background and items over what is there, within the clip. User space is in scene px. */
    public void paint(Frame frame, Graphics2D target) {
        Graphics2D graphics = (Graphics2D) target.create();
        Bounds view = frame.view;
        Rectangle2D shown = new Rectangle2D.Double(view.left(), view.top(), view.width(), view.height());
        graphics.clip(shown);
        AffineTransform toPixels = rounded(graphics.getTransform());
        graphics.setTransform(new AffineTransform());
        Rectangle area = graphics.getClipBounds();
        if (!area.isEmpty()) {
            Pixels pixels = spareOf(area.width, area.height);
            Rectangle whole = toPixels.createTransformedShape(shown).getBounds();
            int background = Pixels.premultiply(arts.argb(frame.background));
            paint(frame, background, toPixels, whole, area, pixels);
            // An opaque image goes to the screen as a copy, without blending.
            BufferedImage image = background >>> 24 == 255 ? pixels.opaqueImage() : pixels.image();
            graphics.drawImage(image.getSubimage(0, 0, area.width, area.height), area.x, area.y, null);
            spare.set(pixels);
        }
        graphics.dispose();
    }

    /** Swing shifts its buffer by whole pixels for each repaint, and the rounding of that must not pass for motion. */
    private static AffineTransform rounded(AffineTransform to) {
        double x = Math.rint(to.getTranslateX() * PLACES) / PLACES;
        double y = Math.rint(to.getTranslateY() * PLACES) / PLACES;
        return new AffineTransform(to.getScaleX(), to.getShearY(), to.getShearX(), to.getScaleY(), x, y);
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

    /** Paints an area of the whole picture into the top left of the target. Both are given in the same pixels. */
    private void paint(
            Frame frame, int background, AffineTransform toPixels, Rectangle whole, Rectangle area, Pixels target) {
        target.fill(background, area.width, area.height);
        sprites.beginFrame();
        Decals stills = decalsOf(frame.view, whole.width, whole.height);
        Rectangle window = new Rectangle(area.x - whole.x, area.y - whole.y, area.width, area.height);
        Placement inWindow = new Placement(toPixels, area);
        Placement inWhole = new Placement(toPixels, whole);
        for (int i = 0; i < frame.size(); i++) {
            Item item = frame.item(i);
            if (item.opacity > 0 && inWindow.place(item)) {
                boolean stamped = item.role != Item.SCENERY || inWindow.size <= LARGEST_SCENERY_STAMP;
                Sprite sprite = stamped ? sprites.of(item.art, inWindow.transform) : null;
                Decal decal = !stamped && item.opacity >= 1 && inWhole.place(item)
                        ? stills.of(i, item.art, inWhole.transform, inWhole.area)
                        : null;
                double opacity = Math.min(1, item.opacity);
                if (sprite != null) {
                    sprite.stamp(inWindow.transform, opacity, target, inWindow.area);
                } else if (decal != null) {
                    decal.lay(target, window);
                } else {
                    arts.paint(item.art, inWindow.transform, opacity, target, inWindow.area);
                }
            }
        }
    }

    private Decals decalsOf(Bounds view, int width, int height) {
        Decals current = decals;
        if (current == null || !current.serve(view, width, height)) {
            current = new Decals(arts, view, width, height);
            decals = current;
        }
        return current;
    }
}
