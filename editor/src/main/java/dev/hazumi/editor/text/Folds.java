package dev.hazumi.editor.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Keeps embedded images out of the text that is shown, parsed and undone: each long run of base64 stands there as a
 * number between two ellipses.
 */
public final class Folds {
    private static final String BASE64 = ";base64,";
    private static final char MARK = '…';
    private static final int SHORTEST = 120;

    /** What each number stands for. */
    public final List<String> contents = new ArrayList<>();

    public String fold(String text) {
        StringBuilder folded = new StringBuilder();
        int done = 0;
        for (int found = text.indexOf(BASE64); found >= 0; found = text.indexOf(BASE64, found + 1)) {
            int start = found + BASE64.length();
            int end = start;
            while (end < text.length() && isBase64(text.charAt(end))) {
                end++;
            }
            if (end - start >= SHORTEST) {
                String content = text.substring(start, end);
                if (!contents.contains(content)) {
                    contents.add(content);
                }
                folded.append(text.substring(done, start)).append(token(contents.indexOf(content)));
                done = end;
            }
        }
        return done == 0 ? text : folded + text.substring(done);
    }

    public String unfold(String text) {
        String whole = text;
        for (int i = 0; text.indexOf(MARK) >= 0 && i < contents.size(); i++) {
            int found = text.indexOf(BASE64 + token(i));
            boolean alone = found >= 0 && text.indexOf(MARK) > found && text.endsWith(BASE64 + token(i));
            if (alone && text.indexOf(BASE64 + token(i), found + 1) < 0) {
                // The usual case, a value that is one image, costs no copy of it.
                return text.substring(0, found + BASE64.length()) + contents.get(i);
            }
            whole = found < 0 ? whole : whole.replace(BASE64 + token(i), BASE64 + contents.get(i));
        }
        return whole;
    }

    /** Whether the text holds the fold with this number. */
    public static boolean uses(String text, int number) {
        return text.contains(BASE64 + token(number));
    }

    private static String token(int number) {
        return MARK + "" + (number + 1) + MARK;
    }

    private static boolean isBase64(char next) {
        return (next >= 'a' && next <= 'z')
                || (next >= 'A' && next <= 'Z')
                || (next >= '/' && next <= '9')
                || next == '+'
                || next == '=';
    }
}
