package dev.hazumi.editor.text;

/** Finds the line around an offset. */
public final class Lines {
    private Lines() {}

    public static int start(String text, int offset) {
        return offset == 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
    }

    /** The offset of the line's break, or of the text's end. */
    public static int end(String text, int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end;
    }

    /** Counted from 1. */
    public static int number(String text, int offset) {
        int number = 1;
        for (int at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
            number++;
        }
        return number;
    }

    static String indent(String text, int offset) {
        int start = start(text, offset);
        int end = start;
        while (end < offset && text.charAt(end) <= ' ') {
            end++;
        }
        return text.substring(start, end);
    }

    static boolean startsLine(String text, int offset) {
        return start(text, offset) + indent(text, offset).length() == offset;
    }
}
