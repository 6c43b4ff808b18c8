/** The Java2D painter and the Swing component. */
// The modules that the internals are exported to are built after this one.
@SuppressWarnings({"module", "requires-automatic"})
module dev.hazumi.desktop {
    requires static org.jspecify;
    requires transitive dev.hazumi.core;
    requires transitive java.desktop;
    requires com.drew.metadata;
    requires com.github.weisj.jsvg;
    requires java.logging;

    exports dev.hazumi.desktop;
    exports dev.hazumi.desktop.paint to
            dev.hazumi.export;
}
