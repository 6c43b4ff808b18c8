package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.fit.Decimals.css;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.export.vector.fit.Channel;
import dev.hazumi.export.vector.fit.Curve;
import dev.hazumi.export.vector.fit.Loop;
import dev.hazumi.export.vector.fit.Property;
import dev.hazumi.export.vector.fit.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One SVG document that CSS animations play. Its attributes alone give the still, in plain colours, which is what
 * shows with reduced motion and in programs that know no CSS.
 */
final class SvgWriter {
    private final Output output;
    private final Loop loop;
    private final String name;
    private final Variables variables;
    private final Animations animations;
    private final SvgShapes shapes;
    private final Rules rules = new Rules();
    private final Rules reduced;
    private final Map<Art, String> ids = new HashMap<>();
    private final StringBuilder body = new StringBuilder();
    private boolean hasText;

    SvgWriter(Output output, String name) {
        this.output = output;
        this.name = name;
        loop = output.loop();
        variables = new Variables(output, false);
        animations = new Animations(loop, name, variables, 1, "px");
        shapes = new SvgShapes(name, output.faces());
        reduced = animations.reduced(" [data-ball]");
    }

    String write() {
        Bounds view = loop.view();
        rules.add("", animations.ofRoot());
        // On its own it follows the viewer's theme; within a page, the page's.
        rules.add(output.dark() ? "" : ":root", List.of("color-scheme:" + (output.dark() ? "dark" : "light dark")));
        rules.add(" g", List.of(animations.ofAll()));
        body.append("<rect x=\"" + place(view.left()) + "\" y=\"" + place(view.top()) + "\" width=\""
                + place(view.width()) + "\" height=\"" + place(view.height()) + "\"" + backdrop() + "/>\n");
        for (Sprite sprite : loop.sprites()) {
            append(Nest.of(sprite, 1), sprite, 0, true);
            body.append('\n');
        }
        String textStyle = hasText ? "." + name + "-label{" + String.join(";", SvgShapes.TEXT_STYLE) + "}\n" : "";
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"" + name + "\" width=\"" + css(output.width(), 2)
                + "\" height=\"" + css(output.height(), 2) + "\" viewBox=\"" + place(view.left()) + " "
                + place(view.top()) + " " + place(view.width()) + " " + place(view.height()) + "\" role=\"img\">\n"
                + "<title>" + Escape.markup(output.description()) + "</title>\n"
                + "<style>\n" + rules.css("." + name) + textStyle + animations.keyframes()
                + "@media (prefers-reduced-motion:reduce){\n" + reduced.css("." + name) + "}\n</style>\n"
                + "<defs>\n" + shapes.definitions() + "</defs>\n"
                // An inner viewport clips what leaves the scene, also where the picture is shown in a wider box.
                + "<svg width=\"" + place(view.width()) + "\" height=\"" + place(view.height()) + "\">\n" + body
                + "</svg>\n</svg>\n";
    }

    private String backdrop() {
        String background = variables.get("background", Escape.style(loop.background()));
        return " fill=\"currentColor\"" + coloring(loop.background(), background);
    }

    private void append(Nest nest, Sprite sprite, double inherited, boolean outermost) {
        String fixed = (nest.x != 0 || nest.y != 0 ? " translate(" + place(nest.x) + " " + place(nest.y) + ")" : "")
                + (nest.angle != 0 ? " rotate(" + css(nest.angle, 3) + ")" : "")
                + (nest.scaleX != 1 || nest.scaleY != 1
                        ? " scale(" + css(nest.scaleX, 4) + " " + css(nest.scaleY, 4) + ")"
                        : "");
        List<String> groups = new ArrayList<>();
        if (!fixed.isEmpty()) {
            groups.add(attribute("transform", fixed.trim()));
        }
        double opacity = nest.opacity.still()[0];
        String moving = (nest.transform == null ? "" : attribute("transform", still(nest.transform)))
                + attribute("opacity", opacity == 1 ? "" : css(opacity, 3))
                + attribute("style", String.join(";", animations.of(nest, inherited)));
        double lead = Double.isNaN(nest.lead()) ? inherited : nest.lead();
        if (outermost && sprite.ball() >= 0) {
            moving += attribute("data-ball", String.valueOf(sprite.ball()));
            if (animations.fades(sprite)) {
                reduced.add(" [data-ball=\"" + sprite.ball() + "\"]", animations.ofFade(sprite, lead));
            }
        }
        if (!moving.isEmpty()) {
            groups.add(moving);
        }
        for (String group : groups) {
            body.append("<g").append(group).append('>');
        }
        if (nest.art != null) {
            body.append("<use href=\"#" + idOf(nest.art) + "\" transform=\"scale("
                    + css(sprite.unit() / SvgShapes.scale(nest.art), loop.decimals() + 2) + ")\"/>");
        }
        for (Nest child : nest.children) {
            append(child, sprite, lead, false);
        }
        body.append("</g>".repeat(groups.size()));
    }

    private static String still(Channel channel) {
        Curve curve = channel.curve();
        Property property = curve == null ? Property.SIZE : curve.property;
        double[] value = channel.still();
        return switch (property) {
            case X -> "translate(" + css(value[0], 4) + ")";
            case Y -> "translate(0 " + css(value[0], 4) + ")";
            case SIZE ->
                "matrix(" + css(value[0], 4) + " " + css(value[1] * value[2], 4) + " " + css(value[0] * value[2], 4)
                        + " " + css(value[1], 4) + " 0 0)";
            default -> "rotate(" + css(value[0], 3) + ")";
        };
    }

    private String idOf(Art art) {
        String id = ids.get(art);
        if (id == null) {
            StringBuilder group = new StringBuilder("<g>");
            for (Shape shape : art.shapes) {
                String label = shape instanceof Shape.Text ? attribute("class", name + "-label") : "";
                hasText |= !label.isEmpty();
                group.append(shapes.element(
                        shape, SvgShapes.scale(art), color -> label + coloring(color, variables.color(color))));
            }
            id = shapes.define(group.append("</g>").toString());
            ids.put(art, id);
        }
        return id;
    }

    /** The plain colour, for programs that do not understand the live one. */
    private String coloring(String color, String live) {
        int argb = output.argb(color);
        String rgb = (argb >> 16 & 0xff) + "," + (argb >> 8 & 0xff) + "," + (argb & 0xff);
        String plain = argb >>> 24 == 0xff ? "rgb(" + rgb : "rgba(" + rgb + "," + css((argb >>> 24) / 255.0, 3);
        return attribute("color", plain + ")") + attribute("style", "color:" + live);
    }

    private String place(double px) {
        return css(px, loop.decimals());
    }

    /** Nothing for an empty value. */
    private static String attribute(String name, String value) {
        return value.isEmpty() ? "" : " " + name + "=\"" + value + '"';
    }
}
