package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Art;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;

/** An art drawn once, finer than it is shown, to be stamped with any transform. */
final class Sprite {
    /** Clear pixels on each side: one for the antialiased edge, and one for sampling to fade into. */
    private static final int MARGIN = 2;
    /** Positions in the sprite are fixed-point numbers with 16 bits of fraction. */
    private static final double ONE = 1 << 16;

    private final double scaleX;
    private final double scaleY;
    private final Pixels pixels;

    /** The scales are in sprite pixels per art unit. */
    Sprite(Art art, double scaleX, double scaleY, ArtPainter painter) {
        this.scaleX = scaleX;
        this.scaleY = scaleY;
        pixels = new Pixels((int) side(art.halfWidth, scaleX), (int) side(art.halfHeight, scaleY));
        AffineTransform centred = new AffineTransform(scaleX, 0, 0, scaleY, pixels.width / 2.0, pixels.height / 2.0);
        painter.paint(art, centred, 1, pixels, new Rectangle(pixels.width, pixels.height));
    }

    static double side(double half, double scale) {
        return 2 * (Math.ceil(half * scale) + MARGIN);
    }

    /** Lays the art over an area of the target, where {@code placed} takes art units to its pixels. */
    void stamp(AffineTransform placed, double opacity, Pixels target, Rectangle area) {
        double determinant = placed.getDeterminant();
        double uByX = scaleX * placed.getScaleY() / determinant;
        double uByY = -scaleX * placed.getShearX() / determinant;
        double vByX = -scaleY * placed.getShearY() / determinant;
        double vByY = scaleY * placed.getScaleX() / determinant;
        double x = area.x + 0.5 - placed.getTranslateX();
        double y = area.y + 0.5 - placed.getTranslateY();
        int u = (int) (ONE * (uByX * x + uByY * y + pixels.width / 2.0 - 0.5));
        int v = (int) (ONE * (vByX * x + vByY * y + pixels.height / 2.0 - 0.5));
        int alpha = (int) (255 * opacity + 0.5);
        for (int row = 0; row < area.height; row++) {
            int start = (area.y + row) * target.width + area.x;
            stampRow(target.data, start, start + area.width, u, v, (int) (ONE * uByX), (int) (ONE * vByX), alpha);
            u += (int) (ONE * uByY);
            v += (int) (ONE * vByY);
        }
    }

    private void stampRow(int[] target, int start, int end, int u, int v, int uStep, int vStep, int alpha) {
        int[] source = pixels.data;
        int stride = pixels.width;
        int lastRow = pixels.height - 1;
        for (int to = start; to < end; to++, u += uStep, v += vStep) {
            // A negative position turns into a large one.
            int column = u >>> 16;
            int row = v >>> 16;
            if (column < stride - 1 && row < lastRow) {
                int at = row * stride + column;
                int a = source[at];
                int b = source[at + 1];
                int c = source[at + stride];
                int d = source[at + stride + 1];
                if ((a | b | c | d) != 0) {
                    int across = u >> 8 & 255;
                    int color = Pixels.mix(Pixels.mix(a, b, across), Pixels.mix(c, d, across), v >> 8 & 255);
                    if (alpha < 255) {
                        color = Pixels.times(color, alpha);
                    }
                    target[to] = color >>> 24 == 255 ? color : Pixels.over(color, target[to]);
                }
            }
        }
    }
}
