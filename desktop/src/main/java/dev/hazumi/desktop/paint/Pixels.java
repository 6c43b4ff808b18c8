package dev.hazumi.desktop.paint;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/** A picture as premultiplied 0xAARRGGBB in sRGB, row after row. It starts clear. */
public final class Pixels {
    /** Every second channel, so that one multiplication serves two. */
    private static final int LANES = 0x00ff00ff;

    public final int width;
    public final int height;
    public final int[] data;

    public Pixels(int width, int height) {
        this.width = width;
        this.height = height;
        data = new int[Math.multiplyExact(width, height)];
    }

    /** The colour that lies {@code share} 256ths of the way from one premultiplied colour to another. */
    public static int mix(int from, int to, int share) {
        int rest = 256 - share;
        int even = (from & LANES) * rest + (to & LANES) * share + 0x00800080;
        int odd = (from >>> 8 & LANES) * rest + (to >>> 8 & LANES) * share + 0x00800080;
        return (even >>> 8 & LANES) | (odd & ~LANES);
    }

    /** One premultiplied colour laid over another. */
    public static int over(int above, int below) {
        return above + times(below, 255 - (above >>> 24));
    }

    public static int premultiply(int argb) {
        return times(argb | 0xff000000, argb >>> 24);
    }

    /** Undoes {@link #premultiply}. */
    public static int straighten(int color) {
        int alpha = color >>> 24;
        if (alpha == 255 || alpha == 0) {
            return color;
        }
        int factor = (255 << 16) / alpha;
        return (alpha << 24)
                | (((color >> 16 & 255) * factor + 0x8000) & 0xff0000)
                | (((color >> 8 & 255) * factor + 0x8000) >> 8 & 0xff00)
                | (((color & 255) * factor + 0x8000) >> 16);
    }

    /** Each channel times {@code share} / 255, rounded. */
    static int times(int color, int share) {
        int even = (color & LANES) * share + 0x00800080;
        int odd = (color >>> 8 & LANES) * share + 0x00800080;
        return ((even + (even >>> 8 & LANES)) >>> 8 & LANES) | ((odd + (odd >>> 8 & LANES)) & ~LANES);
    }

    /** An image that shares these pixels. */
    BufferedImage image() {
        ColorSpace srgb = ColorSpace.getInstance(ColorSpace.CS_sRGB);
        return view(new DirectColorModel(srgb, 32, 0xff0000, 0xff00, 0xff, 0xff000000, true, DataBuffer.TYPE_INT));
    }

    /** An image without alpha that shares these pixels. */
    BufferedImage opaqueImage() {
        return view(new DirectColorModel(24, 0xff0000, 0xff00, 0xff));
    }

    /** Draws on these pixels, antialiased and without moving lines to the pixel grid. */
    Graphics2D graphics() {
        Graphics2D graphics = image().createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return graphics;
    }

    /** Lays a smaller picture over this one. */
    void lay(Pixels layer, int left, int top, double opacity) {
        int alpha = (int) (255 * opacity + 0.5);
        for (int y = 0, from = 0; y < layer.height; y++) {
            for (int at = (top + y) * width + left, end = at + layer.width; at < end; at++) {
                data[at] = over(times(layer.data[from++], alpha), data[at]);
            }
        }
    }

    void fill(int color, int columns, int rows) {
        Arrays.fill(data, 0, columns, color);
        for (int y = 1; y < rows; y++) {
            System.arraycopy(data, 0, data, y * width, columns);
        }
    }

    private BufferedImage view(DirectColorModel model) {
        DataBuffer buffer = new DataBufferInt(data, data.length);
        return new BufferedImage(
                model,
                Raster.createPackedRaster(buffer, width, height, width, model.getMasks(), null),
                model.isAlphaPremultiplied(),
                null);
    }
}
