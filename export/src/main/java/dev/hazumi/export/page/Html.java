package dev.hazumi.export.page;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Puts things into HTML so that they stay what they are. */
final class Html {
    private Html() {}

    /** For an element's text, or an attribute in double quotes. */
    static String escape(String text) {
        // A lone surrogate cannot be written as UTF-8, and is no character.
        return new String(text.getBytes(UTF_8), UTF_8)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** A browser module for a script element, which would end at these two even inside a string. */
    static String module(boolean full) {
        return Resources.runtime(full ? "hazumi-full.js" : "hazumi.js")
                .replace("</script", "<\\/script")
                .replace("<!--", "\\x3c!--");
    }

    /** The six digits of an opaque colour, after a number sign. */
    static String hex(int rgb) {
        return "#".concat(Integer.toHexString(0x1000000 | (rgb & 0xffffff)).substring(1));
    }
}
