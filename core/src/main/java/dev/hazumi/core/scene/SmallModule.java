package dev.hazumi.core.scene;

/**
 * Tells hazumi.js from every other build. That module knows no extra key, and names only a scene's first
 * mistake; the element then turns to hazumi-full.js, which plays the scene or says what is wrong with it.
 */
public final class SmallModule {
    private SmallModule() {}

    /** The bundler makes this true for hazumi.js, and leaves out what then cannot run. */
    public static boolean isThis() {
        return false;
    }
}
