package dev.hazumi.export.picture;

import dev.hazumi.desktop.paint.Pixels;

/**
 * Pixels as the planes of yuv420p or yuva420p, in BT.709 at limited range. Done here and not by ffmpeg because it
 * sends under half the bytes down the pipe, and rounds the same with every version.
 */
final class Yuv {
    // The matrix, in 65536ths.
    private static final int Y_RED = 11966;
    private static final int Y_GREEN = 40254;
    private static final int Y_BLUE = 4064;
    private static final int U_RED = -6596;
    private static final int U_GREEN = -22188;
    private static final int V_GREEN = -26145;
    private static final int V_BLUE = -2639;
    private static final int CHROMA = 28784;
    private static final int HALF = 1 << 15;

    private Yuv() {}

    /** Both sides of the picture must be even. */
    static byte[] planes(Pixels pixels, boolean alpha) {
        int count = pixels.data.length;
        byte[] planes = new byte[count * 3 / 2 + (alpha ? count : 0)];
        for (int y = 0; y < pixels.height; y += 2) {
            convertRows(pixels.data, pixels.width, y, planes);
        }
        for (int i = 0; alpha && i < count; i++) {
            planes[count * 3 / 2 + i] = (byte) (pixels.data[i] >> 24);
        }
        return planes;
    }

    private static void convertRows(int[] colors, int width, int y, byte[] planes) {
        int uAt = colors.length + y / 2 * (width / 2);
        int vAt = uAt + colors.length / 4;
        // What the last plain block came to; most blocks are the same again.
        int plain = 0;
        int plainYuv = yuv(0, luma(0, 0));
        for (int at = y * width, end = at + width; at < end; at += 2) {
            int a = colors[at];
            int b = colors[at + 1];
            int c = colors[at + width];
            int d = colors[at + width + 1];
            int chroma = plainYuv;
            if (((a ^ plain) | (b ^ plain) | (c ^ plain) | (d ^ plain)) == 0) {
                byte luma = (byte) (plainYuv >> 16);
                planes[at] = luma;
                planes[at + 1] = luma;
                planes[at + width] = luma;
                planes[at + width + 1] = luma;
            } else {
                // The mean is of premultiplied colours, so a clear pixel does not darken the edge beside it.
                int mean = Pixels.straighten(Pixels.mix(Pixels.mix(a, b, 128), Pixels.mix(c, d, 128), 128));
                planes[at] = luma(a, mean);
                planes[at + 1] = luma(b, mean);
                planes[at + width] = luma(c, mean);
                planes[at + width + 1] = luma(d, mean);
                chroma = yuv(mean, planes[at]);
                if (a == b && a == c && a == d) {
                    plain = a;
                    plainYuv = chroma;
                }
            }
            planes[uAt++] = (byte) (chroma >> 8);
            planes[vAt++] = (byte) chroma;
        }
    }

    private static byte luma(int premultiplied, int whereClear) {
        int color = premultiplied == 0 ? whereClear : Pixels.straighten(premultiplied);
        int sum = Y_RED * (color >> 16 & 255) + Y_GREEN * (color >> 8 & 255) + Y_BLUE * (color & 255);
        return (byte) (16 + ((sum + HALF) >> 16));
    }

    /** The colour's chroma and this luma, as y << 16 | u << 8 | v. */
    private static int yuv(int color, int luma) {
        int red = color >> 16 & 255;
        int green = color >> 8 & 255;
        int blue = color & 255;
        int u = 128 + ((U_RED * red + U_GREEN * green + CHROMA * blue + HALF) >> 16);
        int v = 128 + ((CHROMA * red + V_GREEN * green + V_BLUE * blue + HALF) >> 16);
        return (luma & 255) << 16 | u << 8 | v;
    }
}
