package dev.hazumi.export;

import java.io.IOException;
import java.nio.file.Path;

/** Writes one format. {@link Exports} moves the result into place, and clears up after any failure. */
@FunctionalInterface
public interface Exporter {
    /** Creates {@code file}, which has its final name but lies in a temporary folder. */
    void write(LoadedScene scene, ExportOptions options, Path file) throws IOException;
}
