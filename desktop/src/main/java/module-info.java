/** The Java2D painter and the Swing component. */
@SuppressWarnings("module") // The modules that the internals are exported to are built after this one.
module dev.hazumi.desktop {
    requires transitive dev.hazumi.core;
    requires transitive java.desktop;

    exports dev.hazumi.desktop.paint to
            dev.hazumi.export;
}
