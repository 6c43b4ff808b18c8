package dev.hazumi.core.color;

/** The colour spaces of CSS Color 4. Each is defined from a base, and all lead to XYZ. */
enum Space {
    XYZ("xyz", "xyz", "RGB"),
    XYZ_D50("xyz-d50", "xyz", "RGB"),
    SRGB_LINEAR("srgb-linear", "rgb", "RGB"),
    SRGB("srgb", "rgb", "RGB"),
    P3_LINEAR("display-p3-linear", "rgb", "RGB"),
    P3("display-p3", "rgb", "RGB"),
    A98("a98-rgb", "rgb", "RGB"),
    PROPHOTO("prophoto-rgb", "rgb", "RGB"),
    REC2020("rec2020", "rgb", "RGB"),
    HSL("hsl", "hsl", "HCL"),
    HWB("hwb", "hwb", "HWK"),
    LAB("lab", "lab", "Lab"),
    LCH("lch", "lch", "LCH"),
    OKLAB("oklab", "lab", "Lab"),
    OKLCH("oklch", "lch", "LCH");

    private final String css;
    private final String channels;
    /** A letter for each channel, the same where CSS calls two channels analogous. */
    private final String kinds;

    Space(String css, String channels, String kinds) {
        this.css = css;
        this.channels = channels;
        this.kinds = kinds;
    }

    static Space named(Term name) {
        for (Space space : values()) {
            if (name.is(space.css) || (space == XYZ && name.is("xyz-d65"))) {
                return space;
            }
        }
        throw Terms.invalid();
    }

    /** Whether color() takes it; the others have a function of their own. */
    boolean isPredefined() {
        return kinds.equals("RGB");
    }

    String channel(int index) {
        return channels.substring(index, index + 1);
    }

    /** Which channel is a hue, or -1. */
    int hueIndex() {
        return kinds.indexOf('H');
    }

    /** Which channel is of the same kind as one of another space, or -1. */
    int channelLike(Space other, int channel) {
        return kinds.indexOf(other.kinds.charAt(channel));
    }

    /** What 100% means in a channel. */
    double whole(int channel) {
        return switch (this) {
            case HSL, HWB -> 100;
            case LAB -> channel == 0 ? 100 : 125;
            case LCH -> channel == 0 ? 100 : 150;
            case OKLAB, OKLCH -> channel == 0 ? 1 : 0.4;
            default -> 1;
        };
    }

    boolean isGrey(double[] values) {
        // The least chroma that has a hue is Chromium's, so that a mix looks as it does there.
        double least = this == HSL ? 0.001 : 0.02;
        return this == HWB ? values[1] + values[2] >= 99.999 : hueIndex() >= 0 && values[1] <= least;
    }

    /** Holds hue, chroma and lightness within their ranges, in place. */
    double[] limited(double[] values) {
        for (int i = 0; i < 3; i++) {
            switch (kinds.charAt(i)) {
                case 'H' -> values[i] = (values[i] % 360 + 360) % 360;
                case 'C' -> values[i] = Math.max(0, values[i]);
                case 'L' -> values[i] = this == HSL ? values[i] : Math.clamp(values[i], 0, whole(i));
                default -> {}
            }
        }
        return values;
    }

    /** By the shortest way, so that a colour in sRGB does not pick up rounding errors on its way to HSL. */
    double[] convert(double[] values, Space target) {
        if (target == this) {
            return values;
        }
        // A base comes before the spaces that are defined from it.
        return compareTo(target) > 0
                ? base().convert(toBase(values), target)
                : target.fromBase(convert(values, target.base()));
    }

    private Space base() {
        return switch (this) {
            case SRGB -> SRGB_LINEAR;
            case P3 -> P3_LINEAR;
            case PROPHOTO, LAB -> XYZ_D50;
            case HSL, HWB -> SRGB;
            case LCH -> LAB;
            case OKLCH -> OKLAB;
            default -> XYZ;
        };
    }

    private double[] toBase(double[] values) {
        return switch (this) {
            case XYZ -> values;
            case XYZ_D50 -> Matrix.D65_TO_D50.solve(values);
            case SRGB_LINEAR -> Matrix.SRGB.times(values);
            case P3_LINEAR -> Matrix.P3.times(values);
            case SRGB, P3 -> Curve.SRGB.decode(values);
            case A98 -> Matrix.A98.times(Curve.A98.decode(values));
            case PROPHOTO -> Matrix.PROPHOTO.times(Curve.PROPHOTO.decode(values));
            case REC2020 -> Matrix.REC2020.times(Curve.REC2020.decode(values));
            case HSL -> Models.hslToRgb(values);
            case HWB -> Models.hwbToRgb(values);
            case LAB -> Models.labToXyz(values);
            case OKLAB -> Matrix.XYZ_TO_LMS.solve(Curve.CUBE.decode(Matrix.LMS_TO_OKLAB.solve(values)));
            case LCH, OKLCH -> Models.fromPolar(values);
        };
    }

    private double[] fromBase(double[] values) {
        return switch (this) {
            case XYZ -> values;
            case XYZ_D50 -> Matrix.D65_TO_D50.times(values);
            case SRGB_LINEAR -> Matrix.SRGB.solve(values);
            case P3_LINEAR -> Matrix.P3.solve(values);
            case SRGB, P3 -> Curve.SRGB.encode(values);
            case A98 -> Curve.A98.encode(Matrix.A98.solve(values));
            case PROPHOTO -> Curve.PROPHOTO.encode(Matrix.PROPHOTO.solve(values));
            case REC2020 -> Curve.REC2020.encode(Matrix.REC2020.solve(values));
            case HSL -> Models.rgbToHsl(values);
            case HWB -> Models.rgbToHwb(values);
            case LAB -> Models.xyzToLab(values);
            case OKLAB -> Matrix.LMS_TO_OKLAB.times(Curve.CUBE.encode(Matrix.XYZ_TO_LMS.times(values)));
            case LCH, OKLCH -> Models.toPolar(values);
        };
    }
}
