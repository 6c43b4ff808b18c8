package dev.hazumi.tools;

/** What a module is built for. */
public enum Edition {
    /** Compact, with the first ten presets, and without extra keys or the wording of mistakes. */
    BASIC("hazumi.js", 1000),
    /** Compact, with every preset and key. */
    FULL("hazumi-full.js", 100),
    /** The editor: it keeps the help texts and may use the class library. */
    STUDIO("studio.js", 0);

    final String fileName;

    /** How long the {@link Packer} searches. The small module is close to its limit, and gets the most. */
    final int packingRounds;

    Edition(String fileName, int packingRounds) {
        this.fileName = fileName;
        this.packingRounds = packingRounds;
    }

    boolean isCompact() {
        return this != STUDIO;
    }
}
