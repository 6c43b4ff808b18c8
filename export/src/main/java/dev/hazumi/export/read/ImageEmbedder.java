package dev.hazumi.export.read;

import dev.hazumi.core.extras.ImageSources;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.Problem;
import dev.hazumi.desktop.paint.Picture;
import dev.hazumi.export.Failure;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Replaces each image of a scene by a checked data URL. It reads files, and never the network. */
final class ImageEmbedder {
    /** Base64 takes four characters for three bytes. */
    private static final long MOST_CHARACTERS = 4L * FileLimits.ALL_IMAGES_MEGABYTES * FileLimits.MEGABYTE / 3;

    final List<Problem> problems = new ArrayList<>();
    final List<Path> files = new ArrayList<>();

    private final @Nullable Path folder;
    private final boolean confined;
    private final Node settings;
    private final Map<String, String> urls = new HashMap<>();
    private long characters;

    /**
     * Paths start from the folder; without one, only data URLs are allowed.
     *
     * @param confined whether files outside the folder are refused
     */
    ImageEmbedder(@Nullable Path folder, boolean confined, Node settings) {
        this.folder = folder;
        this.confined = confined;
        this.settings = settings;
    }

    Node embed(Node scene) {
        return ImageSources.replace(scene, this::embed);
    }

    private String embed(String path, String source) {
        if (characters > MOST_CHARACTERS || problems.size() >= Limits.PROBLEMS) {
            return source;
        }
        String url = urls.computeIfAbsent(source, unseen -> checked(path, source));
        characters += url.length();
        if (characters > MOST_CHARACTERS) {
            problems.add(new Problem(
                    path,
                    "the images add up to over " + FileLimits.ALL_IMAGES_MEGABYTES
                            + " MB; scale them down, or name each once, in a group with a count"));
        }
        return url;
    }

    private String checked(String path, String source) {
        boolean isData = hasScheme(source, "data:");
        try {
            byte[] bytes = isData ? Picture.content(source) : read(source);
            checkSize(bytes.length);
            return ImageContent.dataUrl(bytes);
        } catch (IOException | IllegalArgumentException error) {
            String name = isData
                    ? "the data URL"
                    : JsonText.line(Node.of(source.substring(0, Math.min(source.length(), Limits.TEXT))));
            String reason = error instanceof IOException io ? Failure.reason(io) : "it is malformed";
            problems.add(new Problem(path, "cannot use " + name + ": " + reason));
            return source;
        }
    }

    private byte[] read(String source) throws IOException {
        boolean isFileUrl = hasScheme(source, "file:");
        // Two backslashes start the name of another machine on Windows.
        if (source.startsWith("//")
                || source.startsWith("\\\\")
                || (source.contains("://") && !hasScheme(source, "file:///"))) {
            throw new IOException("Hazumi fetches nothing from the network; save the image, and give its path");
        }
        if (folder == null) {
            throw new IOException("this scene has no folder, so its images must be data URLs");
        }
        // A path on the command line starts where the shell is, as any other does.
        Path base = !confined && mentions(settings, source) ? Path.of("") : folder;
        Path file = isFileUrl ? Path.of(URI.create(source)) : base.resolve(source.replace('\\', '/'));
        if (confined && !isWithin(file, folder)) {
            throw new IOException("it is outside the scene's folder");
        }
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no file " + file.toAbsolutePath().normalize());
        }
        checkSize(Files.size(file));
        files.add(file);
        return Files.readAllBytes(file);
    }

    /** By its name first, so that the answer does not tell whether a file outside exists; then through its links. */
    private static boolean isWithin(Path file, Path folder) throws IOException {
        return file.toAbsolutePath()
                        .normalize()
                        .startsWith(folder.toAbsolutePath().normalize())
                && file.toRealPath().startsWith(folder.toRealPath());
    }

    private static void checkSize(long bytes) throws IOException {
        if (bytes > FileLimits.IMAGE_MEGABYTES * FileLimits.MEGABYTE) {
            throw new IOException("it is over the limit of " + FileLimits.IMAGE_MEGABYTES + " MB; scale it down");
        }
    }

    private static boolean mentions(Node value, String text) {
        boolean found = value.text().equals(text);
        for (int i = 0; i < value.size() && !found; i++) {
            found = mentions(value.at(i), text);
        }
        return found;
    }

    private static boolean hasScheme(String source, String scheme) {
        return source.regionMatches(true, 0, scheme, 0, scheme.length());
    }
}
