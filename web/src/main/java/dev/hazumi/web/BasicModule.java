package dev.hazumi.web;

import org.teavm.jso.JSExport;

/** The entry point of hazumi.js: what the ten basic presets need. */
public final class BasicModule {
    private BasicModule() {}

    /** Which of the two modules this is. */
    @JSExport
    public static String edition() {
        return "basic";
    }
}
