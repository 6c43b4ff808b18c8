package dev.hazumi.export.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hazumi.export.BadInput;
import dev.hazumi.export.Failure;
import dev.hazumi.export.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The browser modules as an npm package. */
public final class NpmPackage {
    static final String TYPES = "scene.d.ts";

    private static final String MANIFEST = "package.json";
    /** The manifest is first: it marks the folder as this package's, so a run that was cut short can be repeated. */
    static final List<String> CARRIED = List.of(
            MANIFEST,
            "README.md",
            "LICENSE",
            "hazumi.js",
            "hazumi.d.ts",
            "hazumi-full.js",
            "hazumi-full.d.ts",
            "react.js",
            "react.d.ts");

    private static final Pattern OUR_NAME = Pattern.compile("\"name\"\\s*:\\s*\"hazumi\"");
    private static final Pattern OUR_MARK = Pattern.compile("\"generator\"\\s*:\\s*\"hazumi runtime\"");

    private NpmPackage() {}

    /** Writes the package into a folder. It replaces files only where the folder holds an earlier one. */
    public static void write(Path folder) {
        Map<String, String> files = files();
        try {
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new BadInput(folder + " is a file; name a folder for the package");
            }
            if (!isOurs(folder.resolve(MANIFEST))) {
                refuseToReplace(folder, files);
            }
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException error) {
            throw new Failure("cannot write " + folder + ": " + Failure.reason(error), error);
        }
        files.forEach((name, text) -> OutputFile.replace(folder.resolve(name), file -> Files.writeString(file, text)));
    }

    static Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>();
        CARRIED.forEach(name -> files.put(name, Resources.runtime(name)));
        files.put(TYPES, SceneTypes.declarations());
        return files;
    }

    private static boolean isOurs(Path manifest) throws IOException {
        String text = Files.isRegularFile(manifest) ? Files.readString(manifest, ISO_8859_1) : "";
        return OUR_NAME.matcher(text).find() && OUR_MARK.matcher(text).find();
    }

    private static void refuseToReplace(Path folder, Map<String, String> files) {
        List<String> present = files.keySet().stream()
                .filter(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS))
                .toList();
        if (!present.isEmpty()) {
            throw new BadInput(folder + " is not Hazumi's package, and its " + String.join(", ", present)
                    + " would be replaced; name a folder of its own, such as " + folder.resolve("hazumi-runtime"));
        }
    }
}
