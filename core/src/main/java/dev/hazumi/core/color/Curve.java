package dev.hazumi.core.color;

/**
 * A transfer function between encoded values and linear light: a line of this slope up to the knee, which is an encoded
 * value, and a power above it. Negative values mirror positive ones.
 */
record Curve(double gamma, double offset, double knee, double slope) {
    static final Curve SRGB = new Curve(2.4, 0.055, 0.04045, 12.92);
    static final Curve A98 = new Curve(563 / 256.0, 0, 0, 1);
    static final Curve PROPHOTO = new Curve(1.8, 0, 16 / 512.0, 16);
    static final Curve REC2020 = new Curve(1 / 0.45, 0.09929682680944, 4.5 * 0.018053968510807, 4.5);
    static final Curve CUBE = new Curve(3, 0, 0, 1);

    double[] decode(double[] encoded) {
        double[] linear = new double[3];
        for (int i = 0; i < 3; i++) {
            double size = Math.abs(encoded[i]);
            linear[i] = Math.signum(encoded[i])
                    * (size <= knee ? size / slope : Math.pow((size + offset) / (1 + offset), gamma));
        }
        return linear;
    }

    double[] encode(double[] linear) {
        double[] encoded = new double[3];
        for (int i = 0; i < 3; i++) {
            double size = Math.abs(linear[i]);
            encoded[i] = Math.signum(linear[i])
                    * (size * slope <= knee ? size * slope : (1 + offset) * Math.pow(size, 1 / gamma) - offset);
        }
        return encoded;
    }
}
