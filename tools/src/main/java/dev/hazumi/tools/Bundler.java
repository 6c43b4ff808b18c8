package dev.hazumi.tools;

import dev.hazumi.tools.Minifier.Names;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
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
 * @param edition what it is for
 * @param classPath the folders of compiled Java
 */
public record Bundler(String entryClass, Path entryScript, Path presetFolder, Edition edition, List<Path> classPath) {
    static final String ENGINE = "engine.js";

    private static final int BASIC_PRESETS = 10;

    /** Most knobs are one path and a range, which a call says in fewer bytes. */
    private static final Pattern RANGED_KNOB =
            Pattern.compile("\\{\"sets\":\\[(\"[^\"]+\")],\"min\":([^,]+),\"max\":([^,}]+)}");

    /**
     * Takes the output folder, a folder for working files, the entry script, the presets' folder, a list such as
     * {@code BASIC=a.Small,FULL=a.Large} of editions with their entry classes, and then the class path.
     */
    public static void main(String[] args) throws InterruptedException, ExecutionException {
        List<Path> classPath = Stream.of(args).skip(5).map(Path::of).toList();
        List<Callable<Path>> builds = new ArrayList<>();
        for (String wanted : args[4].split(",", 0)) {
            String[] parts = wanted.split("=", 2);
            Edition edition = Edition.valueOf(parts[0]);
            Bundler bundler = new Bundler(parts[1], Path.of(args[2]), Path.of(args[3]), edition, classPath);
            builds.add(() -> {
                Path output = Path.of(args[0], edition.fileName);
                bundler.writeIfStale(output, Path.of(args[1]));
                return output;
            });
        }
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            for (Future<Path> build : threads.invokeAll(builds)) {
                build.get();
            }
        }
    }

    /** With the system property {@code sizes}, the work folder also gets a size report and a readable module. */
    void writeIfStale(Path output, Path workFolder) throws IOException {
        Map<String, String> scripts = scripts();
        String fingerprint = Fingerprint.of(entryClass + entryScript.getFileName() + edition + scripts, classPath);
        Path stamp = Files.createDirectories(workFolder).resolve(output.getFileName() + ".inputs");
        boolean report = Boolean.getBoolean("sizes");
        if (!report
                && Files.exists(output)
                && Files.exists(stamp)
                && Files.readString(stamp).equals(fingerprint)) {
            return;
        }
        Files.deleteIfExists(stamp);
        String engine = LeanRuntime.apply(JavaToScript.compile(entryClass, classPath, edition));
        if (edition.isCompact()) {
            engine = Compactor.apply(engine, edition == Edition.FULL);
        }
        scripts.put(ENGINE, engine);
        String entry = entryScript.getFileName().toString();
        Minifier.Result module =
                Minifier.bundle(scripts, entry, edition.isCompact() ? Names.PACKED : Names.SHORT, edition);
        Files.createDirectories(output.toAbsolutePath().getParent());
        Files.writeString(output, module.code());
        Files.writeString(stamp, fingerprint);
        if (report) {
            Files.writeString(
                    workFolder.resolve(output.getFileName() + ".sizes.txt"),
                    SizeReport.of(Minifier.bundle(scripts, entry, Names.SHORT, edition), engine));
            Files.writeString(
                    workFolder.resolve(output.getFileName()),
                    Minifier.bundle(scripts, entry, Names.READABLE, edition).code());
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
        String presets = RANGED_KNOB.matcher(presets().toString()).replaceAll("knob($1,$2,$3)");
        scripts.put(
                "presets.js",
                "const knob=(path,min,max)=>({sets:[path],min,max});export const full=%s;export const presets=%s;"
                        .formatted(edition != Edition.BASIC, presets));
        return scripts;
    }

    private JsonNode presets() throws IOException {
        ObjectNode presets = JsonNodeFactory.instance.objectNode();
        Presets.read(presetFolder).entrySet().stream()
                .limit(edition == Edition.BASIC ? BASIC_PRESETS : Long.MAX_VALUE)
                .forEach(preset -> presets.set(preset.getKey(), preset.getValue()));
        if (edition.isCompact()) {
            dropDocumentation(presets);
        }
        return presets;
    }

    private static void dropDocumentation(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.remove(List.of("about", "$schema"));
        }
        node.forEach(Bundler::dropDocumentation);
    }
}
