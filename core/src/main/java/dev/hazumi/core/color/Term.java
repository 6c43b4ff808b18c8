package dev.hazumi.core.color;

import java.util.List;

/**
 * One piece of a CSS value.
 *
 * @param text in lower case: a word, a hash with its #, a sign such as "/", a function's name with its "(", or a
 *     number's unit
 * @param number NaN for all but a number
 * @param arguments those of a function
 */
record Term(String text, double number, List<Term> arguments) {
    static Term of(String text) {
        return new Term(text, Double.NaN, List.of());
    }

    boolean isNumber() {
        return !Double.isNaN(number);
    }

    boolean is(String word) {
        return !isNumber() && text.equals(word);
    }
}
