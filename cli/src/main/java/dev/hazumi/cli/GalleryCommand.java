package dev.hazumi.cli;

import dev.hazumi.export.page.Gallery;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "gallery",
        description = "Writes one page on which every preset plays.",
        footer = {"%nExamples:", "  hazumi gallery -o gallery.html", "  hazumi gallery -o all.zip"})
final class GalleryCommand implements Runnable {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "An .html file, or a .zip that also holds every preset's kit.")
    Path output = Path.of("");

    @Override
    public void run() {
        Gallery.write(output);
    }
}
