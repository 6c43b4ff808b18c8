package dev.hazumi.core.color;

import java.util.ArrayList;
import java.util.List;

/** Splits a colour into terms, with each var() replaced by its fallback. It admits only what a colour can hold. */
final class Lexer {
    /** What stands for a var() without a fallback. */
    static final String VARIABLE = "var(";

    private static final int DEEPEST = 32;

    private final String css;
    private int at;
    private boolean sawUnknownVariable;

    Lexer(String css) {
        this.css = css;
    }

    /** The one term that the whole text is. */
    Term only() {
        List<Term> terms = terms(0);
        Terms.require(at == css.length() && terms.size() == 1);
        return terms.getFirst();
    }

    boolean sawUnknownVariable() {
        return sawUnknownVariable;
    }

    private List<Term> terms(int depth) {
        Terms.require(depth <= DEEPEST);
        List<Term> terms = new ArrayList<>();
        while (at < css.length() && charAt(at) != ')') {
            char first = charAt(at);
            if (isSpace(first)) {
                at++;
            } else if (startsNumber()) {
                terms.add(number());
            } else if (first == '#') {
                at++;
                terms.add(Term.of("#".concat(word())));
            } else if (first == '(' || (isWordPart(first) && (first != '-' || isWordPart(charAt(at + 1))))) {
                wordOrFunction(terms, depth);
            } else {
                terms.add(sign(first));
            }
        }
        return terms;
    }

    private Term sign(char sign) {
        boolean isSum = (sign == '+' || sign == '-') && isSpace(charAt(at - 1)) && isSpace(charAt(at + 1));
        // Two of these together would open or close a comment.
        boolean isProduct = (sign == '*' || sign == '/') && charAt(at + 1) != '*' && charAt(at + 1) != '/';
        Terms.require(isSum || isProduct || sign == ',');
        at++;
        return Term.of(String.valueOf(sign));
    }

    private void wordOrFunction(List<Term> terms, int depth) {
        // A bracket right after a hash or a unit would read as a function to some parsers.
        Terms.require(charAt(at) != '(' || !isWordPart(charAt(at - 1)));
        String word = word();
        if (charAt(at) != '(') {
            terms.add(Term.of(word));
            return;
        }
        at++;
        String name = word.concat("(");
        List<Term> arguments = terms(depth + 1);
        Terms.require(charAt(at++) == ')');
        if (name.equals(VARIABLE)) {
            terms.addAll(fallback(arguments));
        } else {
            Terms.require(ColorReader.FUNCTIONS.contains(name) || Calculation.FUNCTIONS.contains(name));
            terms.add(new Term(name, Double.NaN, arguments));
        }
    }

    private List<Term> fallback(List<Term> arguments) {
        Terms terms = new Terms(arguments);
        Term name = terms.take();
        Terms.require(
                !name.isNumber() && name.text().startsWith("--") && name.text().length() > 2);
        if (terms.isAtEnd()) {
            sawUnknownVariable = true;
            return List.of(Term.of(VARIABLE));
        }
        terms.expect(",");
        return arguments.subList(2, arguments.size());
    }

    private boolean startsNumber() {
        int first = charAt(at) == '+' || charAt(at) == '-' ? at + 1 : at;
        return isDigit(charAt(first)) || (charAt(first) == '.' && isDigit(charAt(first + 1)));
    }

    private Term number() {
        int start = at;
        at = afterDigits(isDigit(charAt(at)) || charAt(at) == '.' ? at : at + 1);
        if (charAt(at) == '.' && isDigit(charAt(at + 1))) {
            at = afterDigits(at + 1);
        }
        int exponent = charAt(at + 1) == '+' || charAt(at + 1) == '-' ? at + 2 : at + 1;
        if ((charAt(at) == 'e' || charAt(at) == 'E') && isDigit(charAt(exponent))) {
            at = afterDigits(exponent);
        }
        double value = Double.parseDouble(css.substring(start, at));
        if (charAt(at) == '%') {
            at++;
            return new Term("%", value, List.of());
        }
        return new Term(word(), value, List.of());
    }

    private int afterDigits(int from) {
        int end = from;
        while (isDigit(charAt(end))) {
            end++;
        }
        return end;
    }

    /** CSS folds the case of ASCII letters alone, in every locale. */
    private String word() {
        StringBuilder word = new StringBuilder();
        while (isWordPart(charAt(at))) {
            char letter = charAt(at++);
            word.append(letter < 128 ? Character.toLowerCase(letter) : letter);
        }
        return word.toString();
    }

    private char charAt(int index) {
        return index >= 0 && index < css.length() ? css.charAt(index) : '\0';
    }

    private static boolean isWordPart(char character) {
        return Character.isLetterOrDigit(character) || character == '-' || character == '_';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isSpace(char character) {
        return character == ' ' || character == '\t' || character == '\n' || character == '\r';
    }
}
