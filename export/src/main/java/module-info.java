/** Scene file reading, one exporter per format, and motion measurement. */
@SuppressWarnings({"module", "exports"}) // Its internals, which name core's, go to modules that are built later.
module dev.hazumi.export {
    requires static org.jspecify;
    requires transitive dev.hazumi.core;
    requires dev.hazumi.desktop;
    requires org.snakeyaml.engine;
    requires tools.jackson.databind;
    requires tools.jackson.dataformat.yaml;

    exports dev.hazumi.io;
    exports dev.hazumi.export to
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.export.page to
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.export.measure to
            dev.hazumi.studio,
            dev.hazumi.cli;
    exports dev.hazumi.export.read to
            dev.hazumi.studio,
            dev.hazumi.cli;
}
