package dev.hazumi.core.color;

import dev.hazumi.core.color.Calculation.Amount;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The grammar of a CSS colour. */
final class ColorReader {
    static final List<String> FUNCTIONS = List.of(
            "rgb(",
            "rgba(",
            "hsl(",
            "hsla(",
            "hwb(",
            "lab(",
            "lch(",
            "oklab(",
            "oklch(",
            "color(",
            "color-mix(",
            "light-dark(",
            "contrast-color(");

    private static final List<String> HUE_WAYS = List.of("shorter", "longer", "increasing", "decreasing");

    private final boolean dark;

    ColorReader(boolean dark) {
        this.dark = dark;
    }

    Color color(Term term) {
        String name = term.text();
        Terms.require(!term.isNumber());
        if (!name.endsWith("(")) {
            return name.startsWith("#") ? Color.ofHex(name) : named(name);
        }
        Terms terms = new Terms(term.arguments());
        Color color = switch (name) {
            case "light-dark(" -> themed(terms);
            case "color-mix(" -> mix(terms);
            case "contrast-color(" -> color(terms.take()).contrasting();
            default -> components(name.substring(0, name.length() - 1), terms);
        };
        Terms.require(terms.isAtEnd());
        return color;
    }

    Color named(String name) {
        String hex = ColorNames.hex(name, dark);
        if (hex == null) {
            throw Terms.invalid();
        }
        return Color.ofHex(hex);
    }

    private Color themed(Terms terms) {
        Color onLight = color(terms.take());
        terms.expect(",");
        Color onDark = color(terms.take());
        return dark ? onDark : onLight;
    }

    private Color components(String function, Terms terms) {
        Color origin = terms.skip("from") ? color(terms.take()) : null;
        boolean isRgb = function.startsWith("rgb");
        Space space = function.equals("color")
                ? Space.named(terms.take())
                : isRgb ? Space.SRGB : function.equals("hsla") ? Space.HSL : Space.named(Term.of(function));
        Terms.require(space.isPredefined() == (isRgb || function.equals("color")));
        double scale = isRgb ? 255 : 1;
        Calculation calculation = new Calculation(origin == null ? Map.of() : channels(origin.in(space), scale));

        Term first = terms.take();
        boolean commas =
                origin == null && (isRgb || space == Space.HSL) && terms.peek().is(",");
        double[] values = new double[3];
        String units = "";
        for (int i = 0; i < 3; i++) {
            Terms.require(i == 0 || !commas || terms.skip(","));
            Amount amount = amount(i == 0 ? first : terms.take(), calculation, commas);
            Terms.require(!amount.unit().equals(i == space.hueIndex() ? "%" : "deg"));
            values[i] = amount.unit().equals("%") ? amount.value() / 100 * space.whole(i) : amount.value() / scale;
            units += amount.unit().equals("%") ? "%" : "n";
            if (origin == null && (isRgb || (commas && i != space.hueIndex()))) {
                values[i] = Math.clamp(values[i], 0, space.whole(i));
            }
        }
        // The older syntax with commas does not mix numbers and percentages.
        Terms.require(!commas || (isRgb ? units.equals("nnn") || units.equals("%%%") : units.equals("n%%")));
        double alpha = origin == null ? 1 : origin.alpha();
        if (terms.skip(commas ? "," : "/")) {
            Amount amount = amount(terms.take(), calculation, commas);
            Terms.require(!amount.unit().equals("deg"));
            alpha = Math.clamp(amount.value() / (amount.unit().isEmpty() ? 1 : 100), 0, 1);
        }
        return new Color(space, space.limited(values), alpha);
    }

    private static Amount amount(Term term, Calculation calculation, boolean commas) {
        return term.is("none") && !commas ? new Amount(Double.NaN, "") : calculation.of(term);
    }

    private static Map<String, Double> channels(Color origin, double scale) {
        Map<String, Double> channels = new HashMap<>();
        for (int i = 0; i < 3; i++) {
            channels.put(origin.space().channel(i), Color.orZero(origin.value(i)) * scale);
        }
        channels.put("alpha", Color.orZero(origin.alpha()));
        return channels;
    }

    private Color mix(Terms terms) {
        Space space = Space.OKLAB;
        String hueWay = "shorter";
        if (terms.skip("in")) {
            space = Space.named(terms.take());
            if (!terms.peek().is(",")) {
                Term way = terms.take();
                hueWay = way.text();
                Terms.require(space.hueIndex() >= 0 && !way.isNumber() && HUE_WAYS.contains(hueWay));
                terms.expect("hue");
            }
            terms.expect(",");
        }
        Share one = share(terms);
        terms.expect(",");
        Share other = share(terms);
        double first = Double.isNaN(one.part) ? (Double.isNaN(other.part) ? 0.5 : 1 - other.part) : one.part;
        double second = Double.isNaN(other.part) ? 1 - first : other.part;
        double sum = first + second;
        return one.color
                .in(space)
                .mixed(other.color.in(space), sum == 0 ? 0.5 : second / sum, hueWay)
                .faded(Math.min(1, sum));
    }

    /** A colour in a mix, whose part is NaN where none is given. */
    private record Share(Color color, double part) {}

    private Share share(Terms terms) {
        double before = part(terms);
        Color color = color(terms.take());
        return new Share(color, Double.isNaN(before) ? part(terms) : before);
    }

    private static double part(Terms terms) {
        Term next = terms.peek();
        if (!next.isNumber() && !Calculation.FUNCTIONS.contains(next.text())) {
            return Double.NaN;
        }
        Amount amount = new Calculation(Map.of()).of(terms.take());
        double part = Math.clamp(amount.value(), 0, 100);
        Terms.require(amount.unit().equals("%") && (part == amount.value() || !next.isNumber()));
        return part / 100;
    }
}
