package dev.hazumi.core.color;

/** The conversions that are neither a matrix nor a curve. Hues are in degrees, and RGB runs from 0 to 1. */
final class Models {
    /** Where CIE Lab's cube root gives way to a line. */
    private static final double LAB_KNEE = 6 / 29.0;

    private Models() {}

    static double[] hslToRgb(double[] hsl) {
        double lightness = hsl[2] / 100;
        double reach = hsl[1] / 100 * Math.min(lightness, 1 - lightness);
        return ofHue(hsl[0], lightness - reach, lightness + reach);
    }

    static double[] hwbToRgb(double[] hwb) {
        double whole = Math.max(100, hwb[1] + hwb[2]);
        return ofHue(hwb[0], hwb[1] / whole, 1 - hwb[2] / whole);
    }

    static double[] rgbToHsl(double[] rgb) {
        double lightness = (least(rgb) + most(rgb)) / 2;
        double room = Math.min(lightness, 1 - lightness);
        double saturation = Math.abs(room) < 1e-9 ? 0 : (most(rgb) - lightness) / room;
        // Outside the gamut saturation can come out negative, which is the opposite hue.
        return new double[] {(hue(rgb) + (saturation < 0 ? 180 : 0)) % 360, 100 * Math.abs(saturation), 100 * lightness
        };
    }

    static double[] rgbToHwb(double[] rgb) {
        return new double[] {hue(rgb), 100 * least(rgb), 100 * (1 - most(rgb))};
    }

    static double[] labToXyz(double[] lab) {
        double y = (lab[0] + 16) / 116;
        double[] xyz = {y + lab[1] / 500, y, y - lab[2] / 200};
        for (int i = 0; i < 3; i++) {
            double root = xyz[i];
            xyz[i] = Matrix.D50[i]
                    * (root > LAB_KNEE ? root * root * root : 3 * LAB_KNEE * LAB_KNEE * (root - 4 / 29.0));
        }
        return xyz;
    }

    static double[] xyzToLab(double[] xyz) {
        double[] roots = new double[3];
        for (int i = 0; i < 3; i++) {
            double share = xyz[i] / Matrix.D50[i];
            roots[i] = share > LAB_KNEE * LAB_KNEE * LAB_KNEE
                    ? Math.pow(share, 1 / 3.0)
                    : share / (3 * LAB_KNEE * LAB_KNEE) + 4 / 29.0;
        }
        return new double[] {116 * roots[1] - 16, 500 * (roots[0] - roots[1]), 200 * (roots[1] - roots[2])};
    }

    static double[] toPolar(double[] lab) {
        double hue = Math.toDegrees(Math.atan2(lab[2], lab[1]));
        return new double[] {lab[0], Math.sqrt(lab[1] * lab[1] + lab[2] * lab[2]), (hue + 360) % 360};
    }

    static double[] fromPolar(double[] lch) {
        double hue = Math.toRadians(lch[2]);
        return new double[] {lch[0], lch[1] * Math.cos(hue), lch[1] * Math.sin(hue)};
    }

    /** A channel is at its most within 60° of its own hue, and at its least beyond 120°. */
    private static double[] ofHue(double hue, double least, double most) {
        double[] rgb = new double[3];
        for (int i = 0; i < 3; i++) {
            double away = Math.abs((hue - 120 * i + 540) % 360 - 180);
            rgb[i] = least + (most - least) * Math.clamp(2 - away / 60, 0, 1);
        }
        return rgb;
    }

    private static double hue(double[] rgb) {
        double range = most(rgb) - least(rgb);
        int top = rgb[0] == most(rgb) ? 0 : rgb[1] == most(rgb) ? 1 : 2;
        return range == 0 ? 0 : (360 + 120 * top + 60 * (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range) % 360;
    }

    private static double least(double[] rgb) {
        return Math.min(rgb[0], Math.min(rgb[1], rgb[2]));
    }

    private static double most(double[] rgb) {
        return Math.max(rgb[0], Math.max(rgb[1], rgb[2]));
    }
}
