package dev.hazumi.tools;

/** What a module is built for. */
public enum Edition {
    /** hazumi.js: compact, with the first ten presets, and without extra keys or the wording of mistakes. */
    BASIC(1000),
    /** hazumi-full.js: compact, with every preset and key. */
    FULL(100),
    /** The editor: it keeps the help texts and may use the class library. */
    STUDIO(0);

    /** How long the {@link Packer} searches. The small module is close to its limit, and gets the most: about 40 seconds. */
    final int packingRounds;

    Edition(int packingRounds) {
        this.packingRounds = packingRounds;
    }

    boolean isCompact() {
        return this != STUDIO;
    }
}
