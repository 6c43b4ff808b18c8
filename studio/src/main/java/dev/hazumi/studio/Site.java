package dev.hazumi.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.Failure;
import dev.hazumi.export.OutputFile;
import dev.hazumi.export.page.PageFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The files of the studio's page, to serve or to write as a static site. */
public final class Site {
    static final String PAGE = "index.html";
    static final String SCRIPT = "studio.js";
    static final List<String> ASSETS = List.of(
            SCRIPT, "icon.svg", "base.css", "stage.css", "timeline.css", "controls.css", "code.css", "dialogs.css");

    private static final String START = "id=\"start\">";

    private Site() {}

    /** Writes the static site. It replaces an earlier one, but no file of anything else. */
    public static void write(Opening opening, Path folder) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        ASSETS.forEach(name -> files.put(name, asset(name)));
        PageFiles.all().forEach((name, text) -> files.put("export/" + name, text.getBytes(UTF_8)));
        files.put(PAGE, page(opening.describe(false)));
        boolean isOurs = Files.exists(folder.resolve(SCRIPT)) && Files.exists(folder.resolve("dialogs.css"));
        for (String name : files.keySet()) {
            if (!isOurs && Files.exists(folder.resolve(name))) {
                throw new BadInput(
                        folder.resolve(name) + " is there already, and is not the studio's; choose another folder");
            }
        }
        files.forEach((name, bytes) -> {
            Path target = folder.resolve(name);
            try {
                Files.createDirectories(
                        Objects.requireNonNull(target.toAbsolutePath().getParent()));
            } catch (IOException error) {
                throw new BadInput("cannot make the folder " + folder + ": " + Failure.reason(error), error);
            }
            OutputFile.replace(target, file -> Files.write(file, bytes));
        });
    }

    static byte[] page(Node start) {
        String html = new String(asset(PAGE), UTF_8);
        int from = html.indexOf(START) + START.length();
        return (html.substring(0, from) + JsonText.compact(start) + html.substring(html.indexOf("</script>", from)))
                .getBytes(UTF_8);
    }

    static byte[] asset(String name) {
        try (InputStream in = Objects.requireNonNull(Site.class.getResourceAsStream("site/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    static String typeOf(String name) {
        return switch (name.substring(name.lastIndexOf('.'))) {
            case ".html" -> "text/html; charset=utf-8";
            case ".css" -> "text/css; charset=utf-8";
            case ".js" -> "text/javascript; charset=utf-8";
            default -> "image/svg+xml";
        };
    }
}
