package dev.hazumi.editor.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.Progress;
import dev.hazumi.export.page.PageFiles;
import dev.hazumi.export.vector.VectorLoop;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The command line's own exporters, for the formats that need no JVM. A static site runs them in a worker. */
public final class BrowserExports {
    private BrowserExports() {}

    /** Takes what the page would send to a server: the whole scene, the file's name and the options. */
    public static byte[] export(Node request, Progress progress) {
        String file = request.get("file").text();
        String extension = file.substring(file.indexOf('.'));
        LoadedScene scene = new LoadedScene(
                SceneReader.read(request.get("scene"), JvmHost.INSTANCE),
                file.substring(0, file.indexOf('.')),
                List.of());
        ExportOptions options = ExportOptions.of(request).withProgress(progress);

        if (extension.equals(Offer.KIT.extension)) {
            return zip(PageFiles.kit(scene, options));
        }
        VectorLoop loop = new VectorLoop(scene, options, new NotedFaces(request.get("faces")));
        String text = switch (extension) {
            case ".css" -> loop.css();
            case ".scss" -> loop.scss();
            case ".svg" -> loop.svg();
            case ".json" -> loop.lottie();
            default -> PageFiles.page(scene, options);
        };
        return text.getBytes(UTF_8);
    }

    private static byte[] zip(Map<String, String> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
                zip.closeEntry();
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return bytes.toByteArray();
    }
}
