package dev.hazumi.core.scene;

import java.util.Locale;

/** Finds what a mistyped word most likely meant. */
public final class Spelling {
    /** No choice is longer, so the rest of a word cannot bring it nearer to one. */
    private static final int LONGEST_WORD = 64;

    private Spelling() {}

    /** The choice that needs the fewest edits for its length, or an empty string where there are none. */
    public static String nearest(String word, String[] choices) {
        String typed = narrowed(word.substring(0, Math.min(word.length(), LONGEST_WORD)))
                .toLowerCase(Locale.ROOT);
        String nearest = "";
        double least = Double.MAX_VALUE;
        for (String choice : choices) {
            String lower = choice.toLowerCase(Locale.ROOT);
            double distance = edits(typed, lower) / (double) Math.max(1, Math.max(typed.length(), lower.length()));
            // A word that is part of a choice, or has one in it, was meant for it more likely than its length says.
            if (Math.min(typed.length(), lower.length()) >= 3 && (lower.contains(typed) || typed.contains(lower))) {
                distance /= 2;
            }
            if (distance < least) {
                least = distance;
                nearest = choice;
            }
        }
        return nearest;
    }

    /** With the full-width letters of a Japanese keyboard as plain ones. */
    private static String narrowed(String word) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < word.length(); i++) {
            char letter = word.charAt(i);
            plain.append(letter >= '！' && letter <= '～' ? (char) (letter - '！' + '!') : letter);
        }
        return plain.toString();
    }

    /** Insertions, deletions, replacements and swaps of neighbours. */
    private static int edits(String from, String to) {
        int[][] table = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int k = 0; k <= to.length(); k++) {
                if (i == 0 || k == 0) {
                    table[i][k] = i + k;
                    continue;
                }
                int replaced = table[i - 1][k - 1] + (from.charAt(i - 1) == to.charAt(k - 1) ? 0 : 1);
                table[i][k] = Math.min(replaced, 1 + Math.min(table[i - 1][k], table[i][k - 1]));
                if (i > 1
                        && k > 1
                        && from.charAt(i - 1) == to.charAt(k - 2)
                        && from.charAt(i - 2) == to.charAt(k - 1)) {
                    table[i][k] = Math.min(table[i][k], table[i - 2][k - 2] + 1);
                }
            }
        }
        return table[from.length()][to.length()];
    }
}
