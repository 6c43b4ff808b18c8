/** The Java2D painter and the Swing component. */
module dev.hazumi.desktop {
    requires transitive dev.hazumi.core;
    requires transitive java.desktop;
}
