package dev.hazumi.tools;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Builds one self-contained ES module from a Java entry class and hand-written modules. Those import the class's
 * exports from ./engine.js, and {@code presets} and {@code full} from ./presets.js; both files exist only here.
 *
 * @param entryClass the class whose {@code @JSExport} methods make up engine.js
 * @param entryScript the hand-written module whose exports the result has; its folder holds the others
 * @param presetFolder where the presets are
 * @param full whether all presets go in, or only the basic ones
 * @param classPath the folders of compiled Java
 */
public record Bundler(String entryClass, Path entryScript, Path presetFolder, boolean full, List<Path> classPath) {
    static final String ENGINE = "engine.js";

    private static final int BASIC_PRESETS = 10;

    /** Takes the output file, a folder for working files, and then the components in order. */
    public static void main(String[] args) throws IOException {
        List<Path> classPath = Stream.of(args).skip(6).map(Path::of).toList();
        Bundler bundler = new Bundler(args[2], Path.of(args[3]), Path.of(args[4]), args[5].equals("full"), classPath);
        bundler.writeIfStale(Path.of(args[0]), Path.of(args[1]));
    }

    /** With the system property {@code sizes}, the work folder also gets a size report and a readable module. */
    void writeIfStale(Path output, Path workFolder) throws IOException {
        Map<String, String> scripts = scripts();
        String fingerprint = Fingerprint.of(entryClass + entryScript + scripts, classPath);
        Path stamp = Files.createDirectories(workFolder).resolve(output.getFileName() + ".inputs");
        boolean report = Boolean.getBoolean("sizes");
        if (!report
                && Files.exists(output)
                && Files.exists(stamp)
                && Files.readString(stamp).equals(fingerprint)) {
            return;
        }
        Files.deleteIfExists(stamp);
        String engine = LeanRuntime.apply(JavaToScript.compile(entryClass, classPath));
        scripts.put(ENGINE, engine);
        String entry = entryScript.getFileName().toString();
        Minifier.Result module = Minifier.bundle(scripts, entry, false);
        Files.createDirectories(output.toAbsolutePath().getParent());
        Files.writeString(output, module.code());
        Files.writeString(stamp, fingerprint);
        if (report) {
            Files.writeString(workFolder.resolve(output.getFileName() + ".sizes.txt"), SizeReport.of(module, engine));
            Files.writeString(
                    workFolder.resolve(output.getFileName()),
                    Minifier.bundle(scripts, entry, true).code());
        }
    }

    private Map<String, String> scripts() throws IOException {
        Path folder = entryScript.resolveSibling("").toAbsolutePath();
        Map<String, String> scripts = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".js")).toList()) {
                scripts.put(
                        folder.relativize(file).toString().replace(File.separatorChar, '/'), Files.readString(file));
            }
        }
        scripts.put("presets.js", "export const full=%s;export const presets=%s;".formatted(full, presets()));
        return scripts;
    }

    private JsonNode presets() throws IOException {
        ObjectNode presets = JsonNodeFactory.instance.objectNode();
        Presets.read(presetFolder).entrySet().stream()
                .limit(full ? Long.MAX_VALUE : BASIC_PRESETS)
                .forEach(preset -> presets.set(preset.getKey(), preset.getValue()));
        dropDocumentation(presets);
        return presets;
    }

    private static void dropDocumentation(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.remove(List.of("about", "$schema"));
        }
        node.forEach(Bundler::dropDocumentation);
    }
}
