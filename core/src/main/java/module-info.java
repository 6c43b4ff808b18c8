/** Scenes, presets, physics, staggered motion, playback and looks. */
@SuppressWarnings("module") // The modules that the internals are exported to are built after this one.
module dev.hazumi.core {
    requires static transitive org.jspecify;
}
