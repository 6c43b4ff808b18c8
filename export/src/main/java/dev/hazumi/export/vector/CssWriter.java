package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.fit.Decimals.css;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.export.vector.CssArt.Plate;
import dev.hazumi.export.vector.fit.Loop;
import dev.hazumi.export.vector.fit.Sprite;
import java.util.ArrayList;
import java.util.List;

/**
 * A style sheet and its markup. The outer element is a container, and every length is a share of its width. Within it
 * a {@code b} is a ball and an {@code i} anything else; without their animations they stand in the scene's still.
 */
final class CssWriter {
    private final Output output;
    private final Loop loop;
    private final String name;
    private final boolean sass;
    private final Variables variables;
    private final Animations animations;
    private final CssArt arts;
    private final Rules rules = new Rules();
    private final Rules reduced;
    private final StringBuilder markup = new StringBuilder();
    private boolean hasDrawings;

    // Of the sprite being written: the scene px for each unit of its arts, and the colour that its elements inherit.
    private double unit;
    private String color = "";

    CssWriter(Output output, String name, boolean sass) {
        this.output = output;
        this.name = name;
        this.sass = sass;
        loop = output.loop();
        variables = new Variables(output, sass);
        animations = new Animations(loop, name, variables, 100 / loop.view().width(), "cqw");
        arts = new CssArt(animations, variables, output.faces(), name);
        reduced = animations.reduced(" b");
    }

    String write() {
        addRoot();
        markup.append("<div class=\"" + name + "\" role=\"img\" aria-label=\"");
        markup.append(Escape.markup(output.description())).append("\">");
        for (int i = 0; i < loop.sprites().size(); i++) {
            addSprite(loop.sprites().get(i), "hz" + i);
        }
        markup.append("</div>");
        if (hasDrawings) {
            rules.add(" svg", List.of("width:100%", "height:100%", "overflow:visible"));
            rules.add(" text", List.of(SvgShapes.TEXT_STYLE));
        }
        String root = "." + name;
        String header = "/* Markup:\n" + markup + "\n*/\n";
        String media = "@media (prefers-reduced-motion:reduce)";
        return sass
                ? header + "\n" + variables.declarations() + "\n" + root + " {\n" + rules.scss("  ") + "  " + media
                        + " {\n" + reduced.scss("    ") + "  }\n}\n\n" + animations.keyframes()
                : header + rules.css(root) + animations.keyframes() + media + "{\n" + reduced.css(root) + "}\n";
    }

    private void addRoot() {
        Bounds view = loop.view();
        List<String> root = new ArrayList<>(animations.ofRoot());
        root.add("width:" + variables.get("width", css(output.width(), 2) + "px"));
        root.add("max-width:100%");
        root.add("aspect-ratio:" + css(view.width(), 3) + "/" + css(view.height(), 3));
        root.add("background:" + variables.get("background", Escape.style(loop.background())));
        root.add("position:relative");
        root.add("overflow:hidden");
        root.add("container-type:size");
        // A high-contrast theme would take away the backgrounds that the balls are.
        root.add("forced-color-adjust:none");
        if (output.dark()) {
            root.add("color-scheme:dark");
        }
        rules.add("", root);
        rules.add(" *", List.of("position:absolute", "top:0", "left:0", animations.ofAll()));
    }

    /** With a class of its own, a browser need not try each of its rules on every other sprite. */
    private void addSprite(Sprite sprite, String className) {
        String selector = ">." + className;
        // Browsers paint a box on whole pixels, so the art is given a size that they will not change.
        Art art = sprite.parts().getFirst().art();
        double pixels = sprite.unit() * art.halfWidth * output.zoom();
        double shrink = pixels / Math.max(1, Math.ceil(pixels - 1e-6));
        unit = sprite.unit() / shrink;
        color = arts.plates(art, unit).getFirst().color();
        if (!color.isEmpty()) {
            rules.add(selector, List.of("color:" + color));
        }
        int afterTagName = markup.length() + "<i".length();
        add(Nest.of(sprite, shrink), sprite, selector, 0, sprite.ball() >= 0);
        markup.insert(afterTagName, " class=\"" + className + '"');
    }

    /** Of a ball's elements, the one that holds all of its arts is the {@code b}. */
    private void add(Nest nest, Sprite sprite, String selector, double inherited, boolean holdsBall) {
        rules.add(selector, declarations(nest));
        rules.add(selector, animations.of(nest, inherited));
        double lead = Double.isNaN(nest.lead()) ? inherited : nest.lead();
        boolean isBall = holdsBall && nest.children.size() != 1;
        if (isBall && animations.fades(sprite)) {
            reduced.add(selector, animations.ofFade(sprite, lead));
        }
        markup.append(isBall ? "<b>" : "<i>");
        if (nest.art != null) {
            List<Plate> plates = arts.plates(nest.art, unit);
            // A plate is sized around its parent, which has to be a point and so cannot be the container.
            addPlates(plates, selector, plates.size() == 1 && selector.lastIndexOf('>') > 0);
        }
        for (int i = 0; i < nest.children.size(); i++) {
            add(nest.children.get(i), sprite, child(selector, i, nest.children.size()), lead, holdsBall && !isBall);
        }
        markup.append(isBall ? "</b>" : "</i>");
    }

    /** A plate that is {@code alone} is the parent element itself. */
    private void addPlates(List<Plate> plates, String parent, boolean alone) {
        for (int i = 0; i < plates.size(); i++) {
            Plate plate = plates.get(i);
            String selector = alone ? parent : child(parent, i, plates.size());
            rules.add(selector, plate.declarations());
            if (!plate.color().isEmpty() && !plate.color().equals(color)) {
                rules.add(selector, List.of("color:" + plate.color()));
            }
            hasDrawings |= !plate.content().isEmpty();
            markup.append(alone ? plate.content() : "<i>" + plate.content() + "</i>");
        }
    }

    private List<String> declarations(Nest nest) {
        List<String> declarations = new ArrayList<>();
        if (nest.x != 0 || nest.y != 0) {
            String y = animations.length(nest.y);
            declarations.add("translate:" + animations.length(nest.x) + (y.equals("0") ? "" : " " + y));
        }
        if (nest.angle != 0) {
            declarations.add("rotate:" + css(nest.angle, 3) + "deg");
        }
        if (nest.scaleX != 1 || nest.scaleY != 1) {
            declarations.add(
                    "scale:" + css(nest.scaleX, 4) + (nest.scaleY == nest.scaleX ? "" : " " + css(nest.scaleY, 4)));
        }
        String still = nest.transform == null ? "" : animations.still(nest.transform);
        if (!still.isEmpty()) {
            declarations.add("transform:" + still);
        }
        if (nest.opacity.still()[0] != 1) {
            declarations.add("opacity:" + css(nest.opacity.still()[0], 3));
        }
        return declarations;
    }

    private static String child(String parent, int index, int count) {
        return parent + (count == 1 ? ">*" : ">:nth-child(" + (index + 1) + ")");
    }
}
