package dev.hazumi.core.color;

/** A colour in some space. A channel or alpha that is NaN is missing, as CSS's {@code none} makes it. */
final class Color {
    private final Space space;
    private final double[] values;
    private final double alpha;

    Color(Space space, double[] values, double alpha) {
        this.space = space;
        this.values = values;
        this.alpha = alpha;
    }

    /** From # and 3, 4, 6 or 8 digits in lower case. */
    static Color ofHex(String hex) {
        int digits = hex.length() - 1;
        Terms.require(digits == 3 || digits == 4 || digits == 6 || digits == 8);
        int width = digits > 4 ? 2 : 1;
        double[] rgba = {0, 0, 0, 1};
        for (int i = 0; i < digits / width; i++) {
            rgba[i] = (16 * digit(hex.charAt(1 + i * width)) + digit(hex.charAt((i + 1) * width))) / 255.0;
        }
        return new Color(Space.SRGB, new double[] {rgba[0], rgba[1], rgba[2]}, rgba[3]);
    }

    static double orZero(double value) {
        return Double.isNaN(value) ? 0 : value;
    }

    Space space() {
        return space;
    }

    double value(int channel) {
        return values[channel];
    }

    double alpha() {
        return alpha;
    }

    /** A missing channel stays missing where the other space has one of its kind, and a grey has no hue. */
    Color in(Space other) {
        if (other == space) {
            return this;
        }
        double[] converted =
                space.convert(new double[] {orZero(values[0]), orZero(values[1]), orZero(values[2])}, other);
        if (other.isGrey(converted)) {
            converted[other.hueIndex()] = Double.NaN;
        }
        for (int i = 0; i < 3; i++) {
            int like = other.channelLike(space, i);
            if (like >= 0 && Double.isNaN(values[i])) {
                converted[like] = Double.NaN;
            }
        }
        return new Color(other, converted, alpha);
    }

    /** This share of the way to a colour in the same space, with premultiplied alpha. */
    Color mixed(Color to, double share, String hueWay) {
        double fromAlpha = either(either(alpha, to.alpha), 1);
        double toAlpha = either(to.alpha, fromAlpha);
        double weight = fromAlpha + share * (toAlpha - fromAlpha);
        double[] mixed = new double[3];
        for (int i = 0; i < 3; i++) {
            double start = either(values[i], to.values[i]);
            double end = either(to.values[i], start);
            mixed[i] = i == space.hueIndex()
                    ? start + share * turn(start, end, hueWay)
                    : start + (weight == 0 ? share : share * toAlpha / weight) * (end - start);
        }
        return new Color(space, space.limited(mixed), Double.isNaN(either(alpha, to.alpha)) ? Double.NaN : weight);
    }

    Color faded(double opacity) {
        return new Color(space, values, alpha * opacity);
    }

    /** White or black, whichever has the greater WCAG contrast with this. */
    Color contrasting() {
        double luminance = orZero(in(Space.XYZ).values[1]) + 0.05;
        return ofHex(1.05 / luminance >= luminance / 0.05 ? "#fff" : "#000");
    }

    int argb() {
        double[] rgb =
                space.convert(new double[] {orZero(values[0]), orZero(values[1]), orZero(values[2])}, Space.SRGB);
        return level(alpha) << 24 | level(rgb[0]) << 16 | level(rgb[1]) << 8 | level(rgb[2]);
    }

    /** Degrees from one hue to another. */
    private static double turn(double from, double to, String way) {
        double turn = to - from;
        return switch (way) {
            case "increasing" -> turn < 0 ? turn + 360 : turn;
            case "decreasing" -> turn > 0 ? turn - 360 : turn;
            case "longer" -> Math.abs(turn) >= 180 ? turn : turn > 0 ? turn - 360 : turn + 360;
            default -> Math.abs(turn) <= 180 ? turn : turn > 0 ? turn - 360 : turn + 360;
        };
    }

    private static double either(double value, double ifMissing) {
        return Double.isNaN(value) ? ifMissing : value;
    }

    private static int level(double value) {
        return (int) (255 * Math.clamp(orZero(value), 0, 1) + 0.5);
    }

    private static int digit(char character) {
        int digit = "0123456789abcdef".indexOf(character);
        Terms.require(digit >= 0);
        return digit;
    }
}
