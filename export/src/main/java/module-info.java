/** Scene file reading, one exporter per format, and motion measurement. */
module dev.hazumi.export {
    requires transitive dev.hazumi.core;
    requires dev.hazumi.desktop;
    requires tools.jackson.databind;
    requires tools.jackson.dataformat.yaml;
}
