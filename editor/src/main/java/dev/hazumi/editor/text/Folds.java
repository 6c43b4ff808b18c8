package dev.hazumi.editor.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps embedded images out of the text that is shown, parsed and undone: each long run of base64 stands there as a
 * number between two ellipses.
 */
public final class Folds {
    private static final String BASE64 = ";base64,";
    private static final char MARK = '…';
    private static final int SHORTEST = 120;

    /** What each number stands for, from 1. */
    private final List<String> contents = new ArrayList<>();

    private final Map<String, Integer> numbers = new HashMap<>();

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
                int number = numberOf(text.substring(start, end));
                folded.append(text.substring(done, start))
                        .append(MARK)
                        .append(number)
                        .append(MARK);
                done = end;
            }
        }
        return done == 0 ? text : folded + text.substring(done);
    }

    public String unfold(String text) {
        // In the page, joining with + costs no copy of an image.
        String whole = "";
        int done = 0;
        for (int mark = nextMark(text, 0); mark >= 0; mark = nextMark(text, mark)) {
            int number = numberAt(text, mark);
            if (number > 0) {
                whole += text.substring(done, mark) + contents.get(number - 1);
                done = text.indexOf(MARK, mark + 1) + 1;
            }
        }
        return done == 0 ? text : whole + text.substring(done);
    }

    /** What each number stands for, or an empty text where none of these texts holds it. */
    public List<String> contentsUsedIn(List<String> texts) {
        List<String> used = new ArrayList<>(Collections.nCopies(contents.size(), ""));
        for (String text : contents.isEmpty() ? List.<String>of() : texts) {
            for (int mark = nextMark(text, 0); mark >= 0; mark = nextMark(text, mark)) {
                int number = numberAt(text, mark);
                if (number > 0) {
                    used.set(number - 1, contents.get(number - 1));
                }
            }
        }
        return used;
    }

    /** Gives this the next number. */
    public void add(String content) {
        contents.add(content);
        numbers.putIfAbsent(content, contents.size());
    }

    private int numberOf(String content) {
        Integer known = numbers.get(content);
        if (known == null) {
            add(content);
        }
        return known == null ? contents.size() : known;
    }

    /** Where the next fold may open, or -1. */
    private static int nextMark(String text, int from) {
        int found = text.indexOf(BASE64 + MARK, from);
        return found < 0 ? -1 : found + BASE64.length();
    }

    /** The number of the fold that opens here, or 0 where it is damaged or unknown. */
    private int numberAt(String text, int mark) {
        int number = 0;
        for (int at = mark + 1; at < text.length() && number <= contents.size(); at++) {
            char next = text.charAt(at);
            if (next < '0' || next > '9') {
                return next == MARK ? number : 0;
            }
            number = 10 * number + next - '0';
        }
        return 0;
    }

    private static boolean isBase64(char next) {
        return (next >= 'a' && next <= 'z')
                || (next >= 'A' && next <= 'Z')
                || (next >= '/' && next <= '9')
                || next == '+'
                || next == '=';
    }
}
