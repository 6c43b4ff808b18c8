package dev.hazumi.export.vector;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exporter;
import dev.hazumi.export.Format;
import dev.hazumi.export.LoadedScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes .css, .scss, .svg and Lottie .json. */
public final class VectorExporter implements Exporter {
    private final Format format;

    public VectorExporter(Format format) {
        this.format = format;
    }

    @Override
    public void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        VectorLoop loop = new VectorLoop(scene, options, new Java2dFaces());
        Files.writeString(
                file,
                switch (format) {
                    case CSS -> loop.css();
                    case SCSS -> loop.scss();
                    case SVG -> loop.svg();
                    case LOTTIE -> loop.lottie();
                    default -> throw new IllegalArgumentException(format + " is not a vector format");
                });
    }
}
