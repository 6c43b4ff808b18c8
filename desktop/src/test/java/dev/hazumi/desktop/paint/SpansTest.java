package dev.hazumi.desktop.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class SpansTest {
    private static final Rectangle AREA = new Rectangle(10, 5, 80, 70);

    @Property(tries = 500, seed = "1")
    void spansHoldEveryPixelThatTheRectangleTouchesAndFewOthers(
            @ForAll @DoubleRange(min = 0.5, max = 60) double halfWidth,
            @ForAll @DoubleRange(min = 0.5, max = 10) double halfHeight,
            @ForAll @IntRange(min = -48, max = 48) int turn,
            @ForAll @DoubleRange(min = -1, max = 1) double shear) {
        AffineTransform placed = AffineTransform.getTranslateInstance(50.3, 40.6);
        placed.rotate(turn * Math.PI / 48);
        placed.shear(shear, 0);
        java.awt.Shape outline = placed.createTransformedShape(
                new Rectangle2D.Double(3 - halfWidth, -2 - halfHeight, 2 * halfWidth, 2 * halfHeight));
        Spans spans = new Spans(3, -2, halfWidth, halfHeight, placed, AREA);

        Rectangle rows = outline.getBounds().intersection(AREA);
        for (int y = rows.y; y < rows.y + rows.height; y++) {
            int row = y;
            int[] touched = IntStream.range(AREA.x, AREA.x + AREA.width)
                    .filter(x -> outline.intersects(x + 0.001, row + 0.001, 0.998, 0.998))
                    .toArray();
            int[] spanned = IntStream.range(spans.left(row), spans.right(row)).toArray();
            assertThat(IntStream.of(touched)).allMatch(x -> x >= spans.left(row) && x < spans.right(row));
            assertThat(IntStream.of(spanned))
                    .allMatch(x -> AREA.contains(x, row) && outline.intersects(x - 3, row - 3, 7, 7));
        }
    }
}
