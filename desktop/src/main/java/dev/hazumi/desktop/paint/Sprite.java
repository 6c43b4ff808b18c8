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

    /** How far a colour may be off, in any channel, to save blending; shading is rounded by nearly as much. */
    private static final int EVEN_LEVELS = 2;
    /** No premultiplied colour, since its blue is more than its alpha. */
    private static final int UNEVEN = 1;

    private final double scaleX;
    private final double scaleY;
    private final Pixels pixels;
    /**
     * For each square between four pixels, their mean where all are near it. That is most of a large
     * ball, where reading one colour saves blending four.
     */
    private final int[] even;

    /** The scales are in sprite pixels per art unit. */
    Sprite(Art art, double scaleX, double scaleY, ArtPainter painter) {
        this.scaleX = scaleX;
        this.scaleY = scaleY;
        pixels = new Pixels((int) side(art.halfWidth, scaleX), (int) side(art.halfHeight, scaleY));
        AffineTransform centred = new AffineTransform(scaleX, 0, 0, scaleY, pixels.width / 2.0, pixels.height / 2.0);
        painter.paint(art, centred, 1, pixels, new Rectangle(pixels.width, pixels.height));
        even = new int[pixels.data.length];
        for (int row = 0; row < pixels.height - 1; row++) {
            findEven(row);
        }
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
        int uStep = (int) (ONE * uByX);
        int vStep = (int) (ONE * vByX);
        int alpha = (int) (255 * opacity + 0.5);
        double halfWidth = pixels.width / (2 * scaleX);
        double halfHeight = pixels.height / (2 * scaleY);
        // Unless the sprite leaves most of the area empty, finding each row's span costs more than it saves.
        boolean thin = 8 * halfWidth * halfHeight * Math.abs(determinant) < (double) area.width * area.height;
        Spans spans = thin ? new Spans(0, 0, halfWidth, halfHeight, placed, area) : null;
        for (int row = area.y; row < area.y + area.height; row++) {
            int left = spans == null ? area.x : spans.left(row);
            int right = spans == null ? area.x + area.width : spans.right(row);
            if (left < right) {
                int start = row * target.width;
                int skipped = left - area.x;
                stampRow(
                        target.data,
                        start + left,
                        start + right,
                        u + skipped * uStep,
                        v + skipped * vStep,
                        uStep,
                        vStep,
                        alpha);
            }
            u += (int) (ONE * uByY);
            v += (int) (ONE * vByY);
        }
    }

    private void stampRow(int[] target, int start, int end, int u, int v, int uStep, int vStep, int alpha) {
        int stride = pixels.width;
        int rows = pixels.height;
        for (int to = start; to < end; to++, u += uStep, v += vStep) {
            // A negative position turns into a large one.
            int column = u >>> 16;
            int row = v >>> 16;
            if (column < stride && row < rows) {
                int at = row * stride + column;
                int color = even[at];
                if (color == UNEVEN) {
                    color = between(at, u >> 8 & 255, v >> 8 & 255);
                }
                if (color >>> 24 == 255 && alpha == 255) {
                    target[to] = color;
                } else if (color != 0) {
                    target[to] = Pixels.over(alpha == 255 ? color : Pixels.times(color, alpha), target[to]);
                }
            }
        }
    }

    /** The colour that lies so many 256ths of a pixel right of this one, and below it. */
    private int between(int at, int across, int down) {
        int[] source = pixels.data;
        int below = at + pixels.width;
        return Pixels.mix(
                Pixels.mix(source[at], source[at + 1], across),
                Pixels.mix(source[below], source[below + 1], across),
                down);
    }

    /** The last row and column stay clear, as the margin is. */
    private void findEven(int row) {
        int[] source = pixels.data;
        for (int at = row * pixels.width, end = at + pixels.width - 1; at < end; at++) {
            int below = at + pixels.width;
            int mean = between(at, 128, 128);
            boolean isEven = isNear(source[at], mean)
                    && isNear(source[at + 1], mean)
                    && isNear(source[below], mean)
                    && isNear(source[below + 1], mean);
            even[at] = isEven ? mean : UNEVEN;
        }
    }

    private static boolean isNear(int one, int other) {
        for (int shift = 0; shift < 32 && one != other; shift += 8) {
            if (Math.abs((one >> shift & 255) - (other >> shift & 255)) > EVEN_LEVELS) {
                return false;
            }
        }
        return true;
    }
}
