package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.fit.Decimals.css;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import java.util.ArrayList;
import java.util.List;

/** Arts as boxes with backgrounds. What a box cannot show, a line or a label, is a small inline SVG within one. */
final class CssArt {
    /**
     * One element.
     *
     * @param color the CSS of its currentColor, or empty if it uses none
     * @param content its inner markup
     */
    record Plate(List<String> declarations, String color, String content) {}

    private final Animations lengths;
    private final Variables variables;
    private final Faces faces;
    private final String name;
    private int drawings;

    CssArt(Animations lengths, Variables variables, Faces faces, String name) {
        this.lengths = lengths;
        this.variables = variables;
        this.faces = faces;
        this.name = name;
    }

    /** From back to front, at {@code unit} scene px for each unit of the art. */
    List<Plate> plates(Art art, double unit) {
        List<Plate> plates = new ArrayList<>();
        for (int i = 0; i < art.shapes.length; i++) {
            Shape shape = art.shapes[i];
            if (shape instanceof Shape.Image image) {
                plates.add(picture(image, unit));
            } else if (shape instanceof Shape.Box box && (box.stroke() == 0 || box.paint() instanceof Paint.Color)) {
                List<Paint.Glow> glows = new ArrayList<>();
                while (box.stroke() == 0
                        && i + 1 < art.shapes.length
                        && art.shapes[i + 1] instanceof Shape.Box next
                        && next.paint() instanceof Paint.Glow glow
                        && Boxes.coincide(box, next)) {
                    glows.add(glow);
                    i++;
                }
                plates.add(box(box, glows, unit));
            } else {
                plates.add(drawing(art, shape, unit));
            }
        }
        return plates;
    }

    private Plate box(Shape.Box box, List<Paint.Glow> over, double unit) {
        double halfWidth = box.halfWidth() + box.stroke() / 2;
        double halfHeight = box.halfHeight() + box.stroke() / 2;
        List<String> declarations = new ArrayList<>();
        declarations.add(inset(box.x(), box.y(), halfWidth, halfHeight, unit));
        if (box.corner() >= Math.max(box.halfWidth(), box.halfHeight())) {
            declarations.add("border-radius:50%");
        } else if (box.corner() > 0) {
            declarations.add("border-radius:" + lengths.length(unit * (box.corner() + box.stroke() / 2)));
        }
        List<String> layers = new ArrayList<>();
        layers.add(box.paint() instanceof Paint.Glow glow ? gradient(glow, box) : "currentColor");
        for (Paint.Glow glow : over) {
            layers.add(0, gradient(glow, box));
        }
        // A border would be rounded to whole pixels.
        declarations.add(
                box.stroke() > 0
                        ? "box-shadow:inset 0 0 0 " + lengths.length(unit * box.stroke())
                        : "background:" + String.join(",", layers));
        return new Plate(declarations, color(box.paint()), "");
    }

    private Plate picture(Shape.Image image, double unit) {
        double aspect = faces.aspect(image.source());
        double height = image.scale(aspect, 1) / (2 * image.radius());
        return new Plate(
                List.of(
                        inset(0, 0, image.radius(), image.radius(), unit),
                        "border-radius:50%",
                        "background:url(\"" + Escape.url(image.source()) + "\") 50% 50%/" + percent(aspect * height)
                                + " " + percent(height) + " no-repeat"),
                "",
                "");
    }

    private Plate drawing(Art art, Shape shape, double unit) {
        SvgShapes shapes = new SvgShapes(name + "-" + drawings++, faces);
        String[] color = {""};
        String element = shapes.element(shape, SvgShapes.scale(art), css -> {
            color[0] = variables.color(css);
            return "";
        });
        double reach = Math.max(art.halfWidth, art.halfHeight);
        String corner = css(-SvgShapes.REACH, 0);
        String side = css(2 * SvgShapes.REACH, 0);
        return new Plate(
                List.of(inset(0, 0, reach, reach, unit)),
                color[0],
                "<svg viewBox=\"" + corner + " " + corner + " " + side + " " + side + "\">"
                        + shapes.definitions().replace("\n", "") + element + "</svg>");
    }

    /** Sizes an element around the point that its parent is. */
    private String inset(double x, double y, double halfWidth, double halfHeight, double unit) {
        String top = lengths.length(unit * (y - halfHeight));
        String left = lengths.length(unit * (x - halfWidth));
        if (x == 0 && y == 0) {
            return "inset:" + (top.equals(left) ? top : top + " " + left);
        }
        return "inset:" + top + " " + lengths.length(-unit * (x + halfWidth)) + " "
                + lengths.length(-unit * (y + halfHeight)) + " " + left;
    }

    private String color(Paint paint) {
        return paint instanceof Paint.Color color ? variables.color(color.css()) : "";
    }

    private static String gradient(Paint.Glow glow, Shape.Box box) {
        double width = 2 * box.halfWidth();
        double height = 2 * box.halfHeight();
        StringBuilder text = new StringBuilder("radial-gradient(");
        text.append(percent(glow.radius() / width) + " " + percent(glow.radius() / height) + " at ");
        text.append(percent((glow.x() - box.x()) / width + 0.5) + " " + percent((glow.y() - box.y()) / height + 0.5));
        for (int i = 0; i < glow.offsets().length; i++) {
            text.append(',').append(glow.colors()[i]).append(' ').append(percent(glow.offsets()[i]));
        }
        return text.append(')').toString();
    }

    private static String percent(double share) {
        return css(100 * share, 1) + "%";
    }
}
