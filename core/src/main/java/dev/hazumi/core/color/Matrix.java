package dev.hazumi.core.color;

/** A 3 × 3 matrix between linear colour spaces. The figures are those of CSS Color 4. */
final class Matrix {
    private static final double[] D65 = white(0.3127, 0.3290);
    static final double[] D50 = white(0.3457, 0.3585);

    static final Matrix SRGB = toXyz(D65, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06);
    static final Matrix P3 = toXyz(D65, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06);
    static final Matrix A98 = toXyz(D65, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06);
    static final Matrix REC2020 = toXyz(D65, 0.708, 0.292, 0.170, 0.797, 0.131, 0.046);
    static final Matrix PROPHOTO = toXyz(D50, 0.734699, 0.265301, 0.159597, 0.840403, 0.036598, 0.000105);

    static final Matrix D65_TO_D50 = new Matrix(
            new double[] {1.0479297925449969, 0.022946870601609652, -0.05019226628920524},
            new double[] {0.02962780877005599, 0.9904344267538799, -0.017073799063418826},
            new double[] {-0.009243040646204504, 0.015055191490298152, 0.7518742814281371});
    static final Matrix XYZ_TO_LMS = new Matrix(
            new double[] {0.819022437996703, 0.3619062600528904, -0.1288737815209879},
            new double[] {0.0329836539323885, 0.9292868615863434, 0.0361446663506424},
            new double[] {0.0481771893596242, 0.2642395317527308, 0.6335478284694309});
    static final Matrix LMS_TO_OKLAB = new Matrix(
            new double[] {0.210454268309314, 0.7936177747023054, -0.0040720430116193},
            new double[] {1.9779985324311684, -2.42859224204858, 0.450593709617411},
            new double[] {0.0259040424655478, 0.7827717124575296, -0.8086757549230774});

    private final double[][] rows;

    private Matrix(double[]... rows) {
        this.rows = rows;
    }

    double[] times(double[] vector) {
        return new double[] {dot(rows[0], vector), dot(rows[1], vector), dot(rows[2], vector)};
    }

    /** The vector that this matrix turns into {@code product}. */
    double[] solve(double[] product) {
        double determinant = dot(rows[0], cross(rows[1], rows[2]));
        double[] vector = new double[3];
        for (int row = 0; row < 3; row++) {
            double[] column = cross(rows[(row + 1) % 3], rows[(row + 2) % 3]);
            for (int i = 0; i < 3; i++) {
                vector[i] += column[i] * product[row] / determinant;
            }
        }
        return vector;
    }

    /** From the x and y of the red, green and blue primaries, scaled so that all three together give the white. */
    private static Matrix toXyz(double[] white, double... primaries) {
        double[][] rows = new double[3][3];
        for (int i = 0; i < 3; i++) {
            rows[0][i] = primaries[2 * i];
            rows[1][i] = primaries[2 * i + 1];
            rows[2][i] = 1 - rows[0][i] - rows[1][i];
        }
        double[] scale = new Matrix(rows).solve(white);
        for (double[] row : rows) {
            for (int i = 0; i < 3; i++) {
                row[i] *= scale[i];
            }
        }
        return new Matrix(rows);
    }

    private static double[] white(double x, double y) {
        return new double[] {x / y, 1, (1 - x - y) / y};
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    private static double[] cross(double[] a, double[] b) {
        return new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
    }
}
