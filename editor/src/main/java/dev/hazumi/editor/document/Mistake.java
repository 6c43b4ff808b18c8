package dev.hazumi.editor.document;

import dev.hazumi.editor.text.Lines;

/** Something wrong in the text, between two offsets on one line. */
public record Mistake(int line, int start, int end, String message) {
    static Mistake at(String text, int start, int end, String message) {
        int from = Math.max(0, Math.min(start, text.length() - 1));
        return new Mistake(
                Lines.number(text, from), from, Math.min(Math.max(end, from + 1), Lines.end(text, from)), message);
    }
}
