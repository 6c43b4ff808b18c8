package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.fit.Decimals.css;

import dev.hazumi.core.play.StaggeredMotion;
import dev.hazumi.core.stagger.Easing;
import dev.hazumi.export.vector.fit.Channel;
import dev.hazumi.export.vector.fit.Clock;
import dev.hazumi.export.vector.fit.Curve;
import dev.hazumi.export.vector.fit.Decimals;
import dev.hazumi.export.vector.fit.Loop;
import dev.hazumi.export.vector.fit.Property;
import dev.hazumi.export.vector.fit.Sprite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The CSS animations of a loop, for a style sheet and for SVG alike. */
final class Animations {
    /** How far along its animations an element starts, in percent. Children inherit it. */
    private static final String LEAD = "--hz-lead";

    private static final String DURATION = "--hz-loop";
    private static final String SECONDS_PER_LOOP = "var(" + DURATION + ")";
    /** A dot's fade is in step with its jump if their leads differ by less than this, in percent. */
    private static final double SAME_LEAD = 0.5;

    private final Loop loop;
    private final String name;
    private final Variables variables;
    private final double unitsPerPx;
    private final String unit;
    private final Map<Curve, String> names = new LinkedHashMap<>();

    /** Lengths are written in {@code unit}, of which a px of the scene has {@code unitsPerPx}. */
    Animations(Loop loop, String name, Variables variables, double unitsPerPx, String unit) {
        this.loop = loop;
        this.name = name;
        this.variables = variables;
        this.unitsPerPx = unitsPerPx;
        this.unit = unit;
    }

    /** The declarations for the outermost element. */
    List<String> ofRoot() {
        return List.of(duration(loop.clock().seconds()), LEAD + ":0");
    }

    /** The declaration for every element within. */
    String ofAll() {
        return "animation:" + SECONDS_PER_LOOP + " linear calc(" + SECONDS_PER_LOOP + "*var(" + LEAD
                + ")/-100) infinite";
    }

    /** The declarations for one element, whose parent has this lead. */
    List<String> of(Nest nest, double inherited) {
        List<String> animations = new ArrayList<>();
        for (Channel channel : new Channel[] {nest.transform, nest.opacity}) {
            Curve curve = channel == null ? null : channel.curve();
            if (curve != null) {
                names.putIfAbsent(curve, name + "-" + names.size());
                animations.add(names.get(curve));
            }
        }
        List<String> declarations = new ArrayList<>();
        if (!animations.isEmpty()) {
            declarations.add("animation-name:" + String.join(",", animations));
            if (nest.lead() != inherited) {
                declarations.add(LEAD + ":" + css(nest.lead(), Clock.DECIMALS));
            }
        }
        return declarations;
    }

    /** Whether this is a loader's dot, which fades with reduced motion. */
    boolean fades(Sprite sprite) {
        return sprite.ball() >= 0 && !loop.fadeLeads().isEmpty();
    }

    /** With reduced motion, the declaration that an element of a dot needs if its own lead is not the fade's. */
    List<String> ofFade(Sprite dot, double lead) {
        double wanted = loop.fadeLeads().get(dot.ball());
        return Math.abs(wanted - lead) < SAME_LEAD ? List.of() : List.of(LEAD + ":" + css(wanted, 1) + "!important");
    }

    /** The rules for reduced motion, where {@code dots} selects an element around each dot of a loader. */
    Rules reduced(String dots) {
        Rules rules = new Rules();
        rules.add(" *", List.of("animation-name:none!important"));
        if (!loop.fadeLeads().isEmpty()) {
            rules.add(
                    dots,
                    List.of(
                            DURATION + ":" + css(StaggeredMotion.FADE_SECONDS, 3) + "s",
                            "animation-name:" + name + "!important"));
        }
        return rules;
    }

    /** Those of all the elements so far, one a line. */
    String keyframes() {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<Curve, String> entry : names.entrySet()) {
            text.append("@keyframes ").append(entry.getValue()).append('{');
            appendKeys(entry.getKey(), text);
            text.append("}\n");
        }
        if (!loop.fadeLeads().isEmpty()) {
            text.append("@keyframes " + name + "{50%{opacity:" + css(StaggeredMotion.FADE_OPACITY, 2) + "}}\n");
        }
        return text.toString();
    }

    /** The transform of a channel when nothing moves; empty for none. */
    String still(Channel channel) {
        Curve curve = channel.curve();
        double[] value = channel.still();
        boolean none = value.length == 1 ? value[0] == 0 : value[0] == 1 && value[1] == 1 && value[2] == 0;
        return none ? "" : curve == null ? size(value, 4, true, true) : transform(curve, value);
    }

    /** A length that never changes. */
    String length(double px) {
        return length(px, Decimals.within(unitsPerPx * loop.tolerance() / 20));
    }

    private String length(double px, int decimals) {
        String number = css(px * unitsPerPx, decimals);
        return number.equals("0") ? number : number + unit;
    }

    private String duration(double seconds) {
        return DURATION + ":calc(" + css(seconds, 6) + "s/" + variables.get("speed", "1") + ")";
    }

    /** Keys that say the same share one block. */
    private void appendKeys(Curve curve, StringBuilder text) {
        Map<String, List<String>> blocks = new LinkedHashMap<>();
        for (Curve.Key key : curve.keys) {
            String block = curve.property == Property.OPACITY
                    ? "opacity:" + css(key.value()[0], curve.decimals)
                    : "transform:" + transform(curve, key.value());
            if (!key.easing().equals(Curve.LINEAR)) {
                block += ";animation-timing-function:" + easing(key.easing());
            }
            blocks.computeIfAbsent(block, _ -> new ArrayList<>()).add(css(key.time(), Clock.DECIMALS) + "%");
        }
        for (Map.Entry<String, List<String>> block : blocks.entrySet()) {
            text.append(String.join(",", block.getValue()));
            text.append('{').append(block.getKey()).append('}');
        }
    }

    private String transform(Curve curve, double[] value) {
        int decimals = Decimals.within(unitsPerPx * loop.tolerance() / 12);
        return switch (curve.property) {
            case X -> "translateX(" + length(value[0], decimals) + ")";
            case Y -> "translateY(" + length(value[0], decimals) + ")";
            case SIZE -> size(value, curve.decimals, curve.departs(0, 1), curve.departs(2, 0));
            default -> "rotate(" + css(value[0], curve.decimals) + "deg)";
        };
    }

    /** All the keys of a curve have the same functions, or a browser would interpolate their matrices. */
    private static String size(double[] value, int decimals, boolean widens, boolean skews) {
        String scale = widens ? "scale(" + css(value[0], decimals) + "," : "scaleY(";
        String skew = css(Math.toDegrees(Math.atan(value[2])), Math.max(0, decimals - 2)) + "deg";
        return scale + css(value[1], decimals) + (skews ? ") skew(" + skew + "," + skew + ")" : ")");
    }

    private static String easing(Easing easing) {
        return "cubic-bezier(" + css(easing.x1(), 3) + "," + css(easing.y1(), 3) + "," + css(easing.x2(), 3) + ","
                + css(easing.y2(), 3) + ")";
    }
}
