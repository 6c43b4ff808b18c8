package dev.hazumi.core.color;

/** CSS colours on the JVM. */
public final class CssColor {
    private CssColor() {}

    public static boolean isValid(String css) {
        return !css.isBlank();
    }

    /** The colour as 0xAARRGGBB in sRGB, in the light or the dark theme. */
    public static int argb(String css, boolean dark) {
        if (css.startsWith("light-dark(")) {
            return argb(css.substring(11, css.length() - 1).split(", ", -1)[dark ? 1 : 0], dark);
        }
        if (!css.startsWith("#")) {
            return 0;
        }
        return Integer.rotateRight((int) Long.parseLong((css + "ff").substring(1, 9), 16), 8);
    }
}
