/** Scenes, presets, physics, staggered motion, playback and looks. */
@SuppressWarnings("module") // The modules that the internals are exported to are built after this one.
module dev.hazumi.core {
    requires static org.jspecify;

    exports dev.hazumi;
    exports dev.hazumi.core.api to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.cli;
    exports dev.hazumi.core.color to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.core.extras to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.core.look to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.core.math to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.core.parts to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.core.physics to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.core.play to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.core.scene to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.core.stagger to
            dev.hazumi.desktop,
            dev.hazumi.export,
            dev.hazumi.studio,
            dev.hazumi.cli;
}
