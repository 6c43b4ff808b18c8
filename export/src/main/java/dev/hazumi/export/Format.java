package dev.hazumi.export;

import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.Spelling;
import dev.hazumi.export.page.Kit;
import dev.hazumi.export.page.Page;
import dev.hazumi.export.picture.ApngExporter;
import dev.hazumi.export.picture.GifExporter;
import dev.hazumi.export.picture.StillExporter;
import dev.hazumi.export.picture.VideoExporter;
import dev.hazumi.export.picture.WebpExporter;
import dev.hazumi.export.vector.VectorExporter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a scene can be exported as. */
public enum Format {
    HTML(".html"),
    KIT(".zip"),
    CSS(".css"),
    SCSS(".scss"),
    SVG(".svg"),
    LOTTIE(".json"),
    GIF(".gif"),
    APNG(".apng"),
    WEBP(".webp"),
    MP4(".mp4"),
    WEBM(".webm"),
    PNG(".png");

    private final String extension;

    Format(String extension) {
        this.extension = extension;
    }

    /** In lower case, with its dot. */
    public String extension() {
        return extension;
    }

    /** The format that the file's extension names, in any letter case. */
    public static Optional<Format> find(Path file) {
        String extension = extensionOf(file);
        for (Format format : values()) {
            if (format.extension.equals(extension)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** Like {@link #find}, but refuses an unknown extension and names the nearest known one. */
    public static Format of(Path file) {
        Optional<Format> format = find(file);
        if (format.isPresent()) {
            return format.get();
        }
        String[] known = Arrays.stream(values()).map(Format::extension).toArray(String[]::new);
        String extension = extensionOf(file);
        String cause = extension.isEmpty()
                ? file + " has no extension to choose the format by."
                : "unknown format " + JvmHost.INSTANCE.show(Node.of(extension)) + "; did you mean \""
                        + Spelling.nearest(extension, known) + "\"?";
        throw new BadInput(cause + " The formats are " + String.join(" ", known));
    }

    /** A switch, so that an export loads the classes of its own format alone. */
    Exporter exporter() {
        return switch (this) {
            case HTML -> Page::write;

            case KIT -> Kit::write;

            case CSS, SCSS, SVG, LOTTIE -> new VectorExporter(this);

            case GIF -> new GifExporter();
            case APNG -> new ApngExporter();
            case WEBP -> new WebpExporter();
            case MP4, WEBM -> new VideoExporter(this);
            case PNG -> new StillExporter();
        };
    }

    private static String extensionOf(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.')) : "";
    }
}
