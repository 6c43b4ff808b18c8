package dev.hazumi.web;

import dev.hazumi.web.Sprites.Sprite;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.typedarrays.Int32Array;

/** Blends small sprites into an array of pixels. For thousands of them, that is far cheaper than a canvas call each. */
final class Crowd {
    /** A sprite is enlarged smoothly by this much, so that taking its nearest pixel is as good as interpolating. */
    private static final int ZOOM = 3;
    /** Beyond this area in pixels, the canvas draws a sprite faster. */
    private static final int LARGEST = 1 << 13;
    /** Places in a sprite are ints in these parts of a pixel. */
    private static final int FRACTION_BITS = 16;

    private final ImageData image;
    /** Alpha, blue, green and red from the top byte down, not premultiplied. */
    private final Int32Array pixels;

    private final int width;
    private final int height;

    Crowd(CanvasRenderingContext2D context, int width, int height) {
        this.width = width;
        this.height = height;
        image = context.createImageData(width, height);
        pixels = wordsOf(image);
        // Fresh memory that is read before it is written has each of its pages mapped twice.
        clear(pixels);
    }

    /**
     * Draws a sprite, or returns false where the canvas has to.
     *
     * @param matrix as a, b, c and d; times {@code unit}, it leads from the sprite's pixels to the canvas's
     */
    boolean draw(Sprite sprite, double[] matrix, double unit, double x, double y, double opacity) {
        int columns = 2 * ZOOM * sprite.across;
        int rows = 2 * ZOOM * sprite.down;
        if (sprite.texels == null && 4 * sprite.across * sprite.down < LARGEST) {
            sprite.texels = enlarge(sprite.image, columns, rows);
        }
        Int32Array texels = sprite.texels;
        if (texels == null) {
            return false;
        }
        double reachX = unit * (Math.abs(matrix[0]) * sprite.across + Math.abs(matrix[2]) * sprite.down);
        double reachY = unit * (Math.abs(matrix[1]) * sprite.across + Math.abs(matrix[3]) * sprite.down);
        int left = (int) Math.max(0, x - reachX + 0.5);
        int right = (int) Math.min(width, x + reachX + 0.5);
        int bottom = (int) Math.min(height, y + reachY + 0.5);
        double inverse = (ZOOM << FRACTION_BITS) / unit / (matrix[0] * matrix[3] - matrix[1] * matrix[2]);
        int stepU = (int) (matrix[3] * inverse);
        int stepV = (int) (-matrix[1] * inverse);
        int strength = (int) (256 * opacity);
        for (int row = (int) Math.max(0, y - reachY + 0.5); row < bottom; row++) {
            double dx = left + 0.5 - x;
            double dy = row + 0.5 - y;
            int u = (int) ((matrix[3] * dx - matrix[2] * dy) * inverse) + (columns << (FRACTION_BITS - 1));
            int v = (int) ((matrix[0] * dy - matrix[1] * dx) * inverse) + (rows << (FRACTION_BITS - 1));
            for (int at = row * width + left, end = at + right - left; at < end; at++, u += stepU, v += stepV) {
                if (u >>> FRACTION_BITS < columns && v >>> FRACTION_BITS < rows) {
                    blend(at, texels.get((v >> FRACTION_BITS) * columns + (u >> FRACTION_BITS)), strength);
                }
            }
        }
        return true;
    }

    /** Replaces a rectangle of the canvas with what was drawn, and starts afresh. */
    void show(CanvasRenderingContext2D context, double left, double top, double across, double down) {
        context.putImageData(image, 0, 0, left, top, across, down);
        clear(pixels);
    }

    private void blend(int at, int texel, int strength) {
        int alpha = ((texel >>> 24) * strength) >> 8;
        if (alpha > 0) {
            int under = pixels.get(at);
            int color = texel & 0xffffff;
            if (alpha < 255 && under != 0) {
                int kept = ((under >>> 24) * (256 - alpha)) >> 8;
                alpha += kept;
                int share = (kept << 8) / alpha;
                // Red and blue are mixed in one word.
                int outer = (texel & 0xff00ff) * (256 - share) + (under & 0xff00ff) * share;
                int green = (texel & 0xff00) * (256 - share) + (under & 0xff00) * share;
                color = ((outer >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
            }
            pixels.set(at, (alpha << 24) | color);
        }
    }

    /** Null for a sprite with an image from another origin, whose pixels are not to be read. */
    private static @Nullable Int32Array enlarge(JSObject sprite, int columns, int rows) {
        return readScaled(Sprites.newCanvas(columns, rows).getContext("2d"), sprite, columns, rows);
    }

    @JSBody(
            params = {"context", "sprite", "width", "height"},
            script = "context.drawImage(sprite, 0, 0, width, height);"
                    + " try { return new Int32Array(context.getImageData(0, 0, width, height).data.buffer); }"
                    + " catch (error) { return null; }")
    private static native @Nullable Int32Array readScaled(JSObject context, JSObject sprite, int width, int height);

    @JSBody(params = "image", script = "return new Int32Array(image.data.buffer);")
    private static native Int32Array wordsOf(ImageData image);

    @JSBody(params = "pixels", script = "pixels.fill(0);")
    private static native void clear(Int32Array pixels);
}
