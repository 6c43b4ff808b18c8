package dev.hazumi.export.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.read.SceneLoader;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A zip to copy from: a scene's page, its SCSS, its React component, its file and the runtime. */
public final class Kit {
    static final String PACKAGE = "hazumi";
    /** Of every entry, so that the same scene gives the same bytes. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private Kit() {}

    public static void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        try (ZipOutputStream zip = open(file)) {
            put(zip, "", files(scene, options, "./" + PACKAGE));
            put(zip, PACKAGE + "/", NpmPackage.files());
        }
    }

    /** The gallery, and a folder for each preset. They share one runtime, so that an app bundles it once. */
    static void writeAll(Path file) throws IOException {
        try (ZipOutputStream zip = open(file)) {
            put(zip, "", Map.of("README.md", Resources.fill("kits.md", Map.of())));
            put(zip, "", Map.of("index.html", Gallery.html()));
            for (String name : JvmHost.INSTANCE.presetNames()) {
                put(
                        zip,
                        name + "/",
                        files(SceneLoader.preset(name, Node.NONE), ExportOptions.DEFAULTS, "../" + PACKAGE));
            }
            put(zip, PACKAGE + "/", NpmPackage.files());
        }
    }

    static Map<String, String> files(LoadedScene scene, ExportOptions options, String packagePath) {
        PageStyle style = new PageStyle(scene, options);
        String component = componentName(style.name());
        Map<String, String> slots = Map.of("component", component, "class", style.className(), "package", packagePath);
        Map<String, String> files = new LinkedHashMap<>();
        files.put("README.md", Resources.fill("kit.md", slots));
        files.put("index.html", Page.html(scene, style));
        files.put("style.scss", style.scss());
        files.put(component + ".jsx", Resources.fill("component.jsx", slots));
        files.put(component + ".d.ts", Resources.fill("component.d.ts", slots));
        files.put("scene.json", JsonText.pretty(Page.portable(scene)));
        return files;
    }

    /** "gravity-drop" gives GravityDropScene. The ending keeps it clear of JavaScript's own names, such as Map. */
    static String componentName(String slug) {
        StringBuilder name = new StringBuilder();
        for (String word : slug.split("-", -1)) {
            name.append(Character.toUpperCase(word.charAt(0))).append(word.substring(1));
        }
        boolean isTaken = name.toString().equals("Hazumi") || Character.isDigit(name.charAt(0));
        return (isTaken ? "My" : "") + name + "Scene";
    }

    private static ZipOutputStream open(Path file) throws IOException {
        return new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }

    private static void put(ZipOutputStream zip, String folder, Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            ZipEntry entry = new ZipEntry(folder + file.getKey());
            entry.setTimeLocal(TIME);
            zip.putNextEntry(entry);
            zip.write(file.getValue().getBytes(UTF_8));
        }
    }
}
