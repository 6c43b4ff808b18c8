package dev.hazumi.desktop.paint;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;

/** The columns of an area that a placed rectangle crosses in each row: few, where it is thin and lies aslant. */
final class Spans {
    private final Rectangle area;
    private final Band along;
    private final Band across;

    /** The rectangle is in art units, around (x, y), and {@code placed} takes those to pixels. */
    Spans(double x, double y, double halfWidth, double halfHeight, AffineTransform placed, Rectangle area) {
        this.area = area;
        double middleX = placed.getScaleX() * x + placed.getShearX() * y + placed.getTranslateX();
        double middleY = placed.getShearY() * x + placed.getScaleY() * y + placed.getTranslateY();
        double size = Math.abs(placed.getDeterminant());
        along = Band.of(middleX, middleY, placed.getScaleX(), placed.getShearY(), size * halfHeight);
        across = Band.of(middleX, middleY, placed.getShearX(), placed.getScaleY(), size * halfWidth);
    }

    /** The first column. */
    int left(int row) {
        return Math.max(area.x, Math.max(along.left(row), across.left(row)));
    }

    /** The column after the last. In a row that the rectangle misses, it may lie before the first. */
    int right(int row) {
        return Math.min(area.x + area.width, Math.min(along.right(row), across.right(row)));
    }

    /** What lies between two opposite sides: in the row at y, whatever is within {@code half} of x + slope × y. */
    private record Band(double x, double slope, double half) {
        /** For sides in the direction (dx, dy), whose distance from the middle is {@code span} / the length of that. */
        static Band of(double middleX, double middleY, double dx, double dy, double span) {
            if (Math.abs(dy) < 1e-6 * Math.abs(dx)) {
                return new Band(0, 0, Double.POSITIVE_INFINITY);
            }
            double slope = dx / dy;
            // A pixel counts if any of it is in the band.
            return new Band(middleX + slope * (0.5 - middleY), slope, span / Math.abs(dy) + (Math.abs(slope) + 1) / 2);
        }

        int left(int row) {
            return (int) (x + slope * row - half);
        }

        int right(int row) {
            return (int) (x + slope * row + half + 1);
        }
    }
}
