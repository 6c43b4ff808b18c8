package dev.hazumi.export.vector;

/** Keeps users' text as text. */
final class Escape {
    /** Besides what markup minds: what would end a CSS comment, or start Sass's interpolation or a template's. */
    private static final String IN_MARKUP = "<>&\"'*{\\`";

    private static final String IN_STYLE = "<>&\"'{};!@$\\`[]";

    private Escape() {}

    /** For the text or a quoted attribute of HTML or XML, which may itself lie in a CSS or SCSS comment. */
    static String markup(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = drawable(text, i);
            if (IN_MARKUP.indexOf(c) >= 0) {
                escaped.append("&#").append((int) c).append(';');
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }

    /** For a CSS value or string, which may lie in a style element of HTML or XML, or in a string of Sass. */
    static String style(String value) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < value.length(); i++) {
            char c = drawable(value, i);
            if (IN_STYLE.indexOf(c) >= 0 || (c == '*' && i > 0 && value.charAt(i - 1) == '/')) {
                escaped.append('\\').append(Integer.toHexString(c)).append(' ');
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }

    /** A data URL with nothing in it that CSS, Sass or markup would mind. */
    static String url(String url) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < url.length(); i++) {
            char c = url.charAt(i);
            if (c < ' ' || c == '#' || IN_MARKUP.indexOf(c) >= 0) {
                escaped.append(c < 16 ? "%0" : "%").append(Integer.toHexString(c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }

    /** A canvas draws line breaks and tabs as spaces, and XML cannot hold other controls or half a surrogate pair. */
    private static char drawable(String text, int index) {
        char c = text.charAt(index);
        boolean broken = Character.isHighSurrogate(c)
                ? index + 1 == text.length() || !Character.isLowSurrogate(text.charAt(index + 1))
                : Character.isLowSurrogate(c) && (index == 0 || !Character.isHighSurrogate(text.charAt(index - 1)));
        return c < ' ' ? ' ' : broken || c >= 0xfffe ? (char) 0xfffd : c;
    }
}
