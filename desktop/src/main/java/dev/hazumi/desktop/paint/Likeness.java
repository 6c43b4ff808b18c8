package dev.hazumi.desktop.paint;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import java.util.Arrays;
import java.util.List;

/** What an art looks like, as a value: arts that draw the same have equal ones. */
record Likeness(double halfWidth, double halfHeight, List<Object> shapes) {
    static Likeness of(Art art) {
        return new Likeness(
                art.halfWidth,
                art.halfHeight,
                Arrays.stream(art.shapes).map(Likeness::of).toList());
    }

    private static Object of(Shape shape) {
        return switch (shape) {
            case Shape.Box(
                    double x,
                    double y,
                    double halfWidth,
                    double halfHeight,
                    double corner,
                    Paint paint,
                    double stroke) -> List.of(x, y, halfWidth, halfHeight, corner, of(paint), stroke);
            case Shape.Path(double[] points, Paint paint, double stroke) -> List.of(of(points), of(paint), stroke);
            case Shape.Text(String text, double radius, Paint paint) -> List.of(text, radius, of(paint));
            case Shape.Image image -> image;
        };
    }

    private static Object of(Paint paint) {
        return switch (paint) {
            case Paint.Glow(double x, double y, double radius, double[] offsets, String[] colors) ->
                List.of(x, y, radius, of(offsets), List.of(colors));
            case Paint.Color color -> color;
        };
    }

    private static List<Double> of(double[] numbers) {
        return Arrays.stream(numbers).boxed().toList();
    }
}
