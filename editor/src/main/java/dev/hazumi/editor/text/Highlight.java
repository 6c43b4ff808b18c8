package dev.hazumi.editor.text;

import java.util.ArrayList;
import java.util.List;

/** Cuts a text into runs to colour. It is lenient, since the text is often half typed. */
public final class Highlight {
    /** A run of text; its kind is key, text, number, comment or empty. */
    public record Run(String kind, String text) {}

    private boolean inComment;

    /** The runs of the next line. */
    public List<Run> line(String line) {
        List<Run> runs = new ArrayList<>();
        int at = 0;
        while (at < line.length()) {
            char first = line.charAt(at);
            int end = at + 1;
            String kind = "";
            if (inComment || line.startsWith("/*", at)) {
                int close = line.indexOf("*/", at);
                inComment = close < 0;
                end = inComment ? line.length() : close + 2;
                kind = "comment";
            } else if (first == '#' || line.startsWith("//", at)) {
                end = line.length();
                kind = "comment";
            } else if (first == '"' || first == '\'') {
                while (end < line.length() && line.charAt(end) != first) {
                    end += line.charAt(end) == '\\' ? 2 : 1;
                }
                end = Math.min(line.length(), end + 1);
                kind = line.startsWith(":", end) ? "key" : "text";
            } else {
                while (end < line.length()
                        && isPunctuation(line.charAt(end)) == isPunctuation(first)
                        && !(isPunctuation(first) && "\"'#/".indexOf(line.charAt(end)) >= 0)) {
                    end++;
                }
                kind = isPunctuation(first) ? "" : kindOfWord(line.substring(at, end), line.startsWith(":", end));
            }
            runs.add(new Run(kind, line.substring(at, end)));
            at = end;
        }
        return runs;
    }

    private static String kindOfWord(String word, boolean beforeColon) {
        char last = word.charAt(word.length() - 1);
        boolean isValue = (last >= '0' && last <= '9') || word.equals("true") || word.equals("false");
        return beforeColon ? "key" : isValue ? "number" : word.equals("-") ? "" : "text";
    }

    private static boolean isPunctuation(char next) {
        return " \t,:[]{}".indexOf(next) >= 0;
    }
}
