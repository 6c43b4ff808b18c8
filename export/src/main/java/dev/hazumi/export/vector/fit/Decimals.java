package dev.hazumi.export.vector.fit;

/** Rounds and writes numbers without exponents or a locale, using nothing that is dear in a browser. */
public final class Decimals {
    private Decimals() {}

    public static double round(double value, int decimals) {
        double scale = power(decimals);
        return Math.floor(value * scale + 0.5) / scale;
    }

    /** The fewest decimals whose rounding error is within this. */
    public static int within(double error) {
        int decimals = 0;
        while (decimals < Clock.DECIMALS && 0.5 / power(decimals) > error) {
            decimals++;
        }
        return decimals;
    }

    /** With at most this many decimals, as JSON has it: -0.25. */
    public static String json(double value, int decimals) {
        double rest = Math.floor(Math.abs(value) * power(decimals) + 0.5);
        boolean negative = value < 0 && rest > 0;
        StringBuilder reversed = new StringBuilder();
        for (int place = -decimals; rest > 0 || place <= 0; place++) {
            int digit = (int) (rest % 10);
            rest = Math.floor(rest / 10);
            if (place == 0 && reversed.length() > 0) {
                reversed.append('.');
            }
            if (digit > 0 || place >= 0 || reversed.length() > 0) {
                reversed.append((char) ('0' + digit));
            }
        }
        return reversed.append(negative ? "-" : "").reverse().toString();
    }

    /** As CSS and SVG allow it: -.25. */
    public static String css(double value, int decimals) {
        String text = json(value, decimals);
        return text.startsWith("0.") ? text.substring(1) : text.startsWith("-0.") ? "-" + text.substring(2) : text;
    }

    static double power(int decimals) {
        double power = 1;
        for (int i = 0; i < decimals; i++) {
            power *= 10;
        }
        return power;
    }
}
