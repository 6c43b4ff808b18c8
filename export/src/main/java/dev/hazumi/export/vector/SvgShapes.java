package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.fit.Decimals.css;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Shapes as SVG elements. Every art is drawn to reach {@link #REACH} units, where fonts and rounding behave well. */
final class SvgShapes {
    static final double REACH = 100;

    /** For an element around a label, so that a page's own styles leave it as it is. */
    static final String[] TEXT_STYLE = {
        "font-style:normal",
        "letter-spacing:normal",
        "word-spacing:normal",
        "text-transform:none",
        "text-shadow:none",
        "white-space:pre",
        "unicode-bidi:plaintext"
    };

    private final String name;
    private final Faces faces;
    private final Map<String, String> ids = new LinkedHashMap<>();

    /** Ids begin with this name. */
    SvgShapes(String name, Faces faces) {
        this.name = name;
        this.faces = faces;
    }

    /** SVG units for each unit of an art. */
    static double scale(Art art) {
        return REACH / Math.max(art.halfWidth, art.halfHeight);
    }

    /** The id of a definition, such as {@code <g/>}, which is kept once. */
    String define(String element) {
        ids.putIfAbsent(element, name + "-" + ids.size());
        return ids.getOrDefault(element, "");
    }

    /** All that has been defined, one a line. */
    String definitions() {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, String> entry : ids.entrySet()) {
            String element = entry.getKey();
            int end = 1;
            while (Character.isLetter(element.charAt(end))) {
                end++;
            }
            text.append(element, 0, end).append(" id=\"").append(entry.getValue());
            text.append('"').append(element.substring(end)).append('\n');
        }
        return text.toString();
    }

    /**
     * One element.
     *
     * @param coloring gives the attributes that make a CSS colour the element's currentColor
     */
    String element(Shape shape, double scale, UnaryOperator<String> coloring) {
        return switch (shape) {
            case Shape.Box box -> outline(box, scale) + painted(box.paint(), box.stroke(), scale, coloring) + "/>";
            case Shape.Path path -> path(path, scale, coloring);
            case Shape.Text text -> text(text, scale, coloring);
            case Shape.Image image -> image(image, scale);
        };
    }

    private String path(Shape.Path path, double scale, UnaryOperator<String> coloring) {
        StringBuilder points = new StringBuilder();
        for (double coordinate : path.points()) {
            points.append(points.length() > 0 ? " " : "").append(css(coordinate * scale, 2));
        }
        return "<path d=\"M" + points + "\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
                + painted(path.paint(), path.stroke(), scale, coloring) + "/>";
    }

    private String text(Shape.Text text, double scale, UnaryOperator<String> coloring) {
        double size = scale * text.fontSize(faces.advance(text.text()));
        return "<text" + number("y", size * Shape.Text.BASELINE) + number("font-size", size) + " font-family=\""
                + Shape.Text.FAMILIES + "\" font-weight=\"" + Shape.Text.WEIGHT
                + "\" text-anchor=\"middle\" text-rendering=\"geometricPrecision\""
                + painted(text.paint(), 0, scale, coloring) + ">" + Escape.markup(text.text()) + "</text>";
    }

    private String image(Shape.Image image, double scale) {
        double aspect = faces.aspect(image.source());
        double height = scale * image.scale(aspect, 1);
        String clip = image.cover()
                ? " clip-path=\"url(#"
                        + define("<clipPath><circle" + number("r", scale * image.radius()) + "/></clipPath>") + ")\""
                : "";
        String picture = "<image" + number("x", -aspect * height / 2) + number("y", -height / 2)
                + number("width", aspect * height) + number("height", height) + clip + " href=\""
                + Escape.url(image.source()) + "\"/>";
        return "<use href=\"#" + define(picture) + "\"/>";
    }

    private static String outline(Shape.Box box, double scale) {
        double corner = Math.min(box.corner(), Math.min(box.halfWidth(), box.halfHeight()));
        if (corner == box.halfWidth() && corner == box.halfHeight() && box.x() == 0 && box.y() == 0) {
            return "<circle" + number("r", scale * corner);
        }
        return "<rect" + number("x", scale * (box.x() - box.halfWidth()))
                + number("y", scale * (box.y() - box.halfHeight())) + number("width", 2 * scale * box.halfWidth())
                + number("height", 2 * scale * box.halfHeight()) + (corner > 0 ? number("rx", scale * corner) : "");
    }

    private String painted(Paint paint, double stroke, double scale, UnaryOperator<String> coloring) {
        String value =
                paint instanceof Paint.Glow glow ? "url(#" + define(gradient(glow, scale)) + ")" : "currentColor";
        return (stroke > 0 ? " fill=\"none\"" + number("stroke-width", stroke * scale) + " stroke=\"" : " fill=\"")
                + value
                + '"'
                + (paint instanceof Paint.Color color ? coloring.apply(color.css()) : "");
    }

    private static String gradient(Paint.Glow glow, double scale) {
        StringBuilder text = new StringBuilder("<radialGradient gradientUnits=\"userSpaceOnUse\"");
        text.append(number("cx", scale * glow.x()) + number("cy", scale * glow.y()));
        text.append(number("r", scale * glow.radius())).append('>');
        for (int i = 0; i < glow.offsets().length; i++) {
            String color = glow.colors()[i];
            text.append("<stop" + number("offset", glow.offsets()[i]) + " stop-color=\"" + color.substring(0, 7) + '"');
            text.append(number("stop-opacity", Integer.parseInt(color.substring(7), 16) / 255.0) + "/>");
        }
        return text.append("</radialGradient>").toString();
    }

    private static String number(String attribute, double value) {
        return " " + attribute + "=\"" + css(value, 2) + '"';
    }
}
