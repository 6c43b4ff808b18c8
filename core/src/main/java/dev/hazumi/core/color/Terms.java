package dev.hazumi.core.color;

import java.util.List;

/** A function's arguments, read from left to right. Whatever is out of place throws IllegalArgumentException. */
final class Terms {
    private static final Term END = Term.of("");

    private final List<Term> terms;
    private int next;

    Terms(List<Term> terms) {
        this.terms = terms;
    }

    static void require(boolean holds) {
        if (!holds) {
            throw invalid();
        }
    }

    static IllegalArgumentException invalid() {
        return new IllegalArgumentException("not a CSS colour");
    }

    Term peek() {
        return isAtEnd() ? END : terms.get(next);
    }

    Term take() {
        require(!isAtEnd());
        return terms.get(next++);
    }

    /** Passes over the next term if it is this word or sign. */
    boolean skip(String word) {
        boolean found = peek().is(word);
        next += found ? 1 : 0;
        return found;
    }

    void expect(String word) {
        require(skip(word));
    }

    boolean isAtEnd() {
        return next == terms.size();
    }
}
