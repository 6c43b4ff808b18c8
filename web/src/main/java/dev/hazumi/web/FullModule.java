package dev.hazumi.web;

import org.teavm.jso.JSExport;

/** The entry point of hazumi-full.js: every feature. */
public final class FullModule {
    private FullModule() {}

    /** Which of the two modules this is. */
    @JSExport
    public static String edition() {
        return "full";
    }
}
