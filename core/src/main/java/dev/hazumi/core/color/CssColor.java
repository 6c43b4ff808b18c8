package dev.hazumi.core.color;

/**
 * CSS colours outside a browser: CSS Color 4, and of Color 5 mixing, relative colours and light-dark().
 *
 * <p>There is no page here, so var() takes its fallback, and currentcolor is black, or white in the dark theme. So is a
 * colour with a var() that has no fallback, as it would be on a page that does not set the variable.
 */
public final class CssColor {
    private static final int LONGEST = 2000;

    private CssColor() {}

    /**
     * Whether it is a colour. A valid one has balanced brackets, no url() and no comment, and none of the characters
     * that end a value or a string in CSS, SCSS, XML or JavaScript, so it may be written into any of them as it is.
     */
    public static boolean isValid(String css) {
        try {
            read(css, false);
            return true;
        } catch (IllegalArgumentException notAColor) {
            return false;
        }
    }

    /**
     * The colour as 0xAARRGGBB, clipped to sRGB, in the light or the dark theme.
     *
     * @throws IllegalArgumentException where it is not valid
     */
    public static int argb(String css, boolean dark) {
        return read(css, dark).argb();
    }

    /** Every word that is a colour, in lower case. */
    public static String[] names() {
        return ColorNames.all();
    }

    private static Color read(String css, boolean dark) {
        Terms.require(css.length() <= LONGEST);
        Lexer lexer = new Lexer(css);
        Term term = lexer.only();
        ColorReader reader = new ColorReader(dark);
        if (!lexer.sawUnknownVariable()) {
            return reader.color(term);
        }
        Terms.require(ColorReader.FUNCTIONS.contains(term.text()) || term.text().equals(Lexer.VARIABLE));
        return reader.named("currentcolor");
    }
}
