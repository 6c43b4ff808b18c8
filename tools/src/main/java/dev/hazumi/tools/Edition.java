package dev.hazumi.tools;

/** What a module is built for. */
public enum Edition {
    /** hazumi.js: compact, with the first ten presets, and without extra keys or the wording of mistakes. */
    BASIC,
    /** hazumi-full.js: compact, with every preset and key. */
    FULL,
    /** The editor: it keeps the help texts and may use the class library. */
    STUDIO;

    boolean isCompact() {
        return this != STUDIO;
    }
}
