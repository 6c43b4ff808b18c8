package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The decals of the items that stand still in one scene's picture of one size, within a fixed budget of memory. A decal
 * gives the very pixels that its shapes do, so it does not matter in which order threads paint their frames.
 */
final class Decals {
    private static final long BUDGET_BYTES = 32 << 20;
    /** Decals are lifted from a sheet as large as the picture, which may have so many pixels: those of 4K video. */
    private static final long LARGEST_SHEET = 1 << 23;

    private final ArtPainter painter;
    private final Bounds view;
    private final int width;
    private final int height;
    /** By the item's position in the frame. */
    private final Map<Integer, Sighting> latest = new HashMap<>();

    private @Nullable Pixels sheet;
    private long spent;

    Decals(ArtPainter painter, Bounds view, int width, int height) {
        this.painter = painter;
        this.view = view;
        this.width = width;
        this.height = height;
    }

    @SuppressWarnings("ReferenceEquality") // A scene's frames share one view, and the next scene has its own.
    boolean serve(Bounds view, int width, int height) {
        return this.view == view && this.width == width && this.height == height;
    }

    /**
     * The decal of an opaque item that is where it was last seen; otherwise, or where memory is short, null.
     *
     * @param placed takes art units to the picture's pixels
     * @param area all of the picture that the item reaches
     */
    synchronized @Nullable Decal of(int item, Art art, AffineTransform placed, Rectangle area) {
        Sighting last = latest.get(item);
        if (last == null || !last.art.equals(art) || !last.placed.equals(placed)) {
            spent -= last == null || last.decal == null ? 0 : last.decal.bytes();
            latest.put(item, new Sighting(art, new AffineTransform(placed)));
            return null;
        }
        if (last.decal == null && spent < BUDGET_BYTES && (long) width * height <= LARGEST_SHEET) {
            last.decal = draw(art, placed, area);
            spent += last.decal.bytes();
        }
        return last.decal;
    }

    /** Shape by shape, since joining them first would round their edges differently. */
    private Decal draw(Art art, AffineTransform placed, Rectangle area) {
        if (sheet == null) {
            sheet = new Pixels(width, height);
        }
        Decal decal = new Decal();
        for (Shape shape : art.shapes) {
            painter.paint(new Art(art.halfWidth, art.halfHeight, shape), placed, 1, sheet, area);
            decal.lift(sheet, area);
        }
        return decal;
    }

    private static final class Sighting {
        final Art art;
        final AffineTransform placed;

        @Nullable
        Decal decal;

        Sighting(Art art, AffineTransform placed) {
            this.art = art;
            this.placed = placed;
        }
    }
}
