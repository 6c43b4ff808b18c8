package dev.hazumi.export.page;

import dev.hazumi.core.play.SmallModule;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** One self-contained page that plays a scene, with the smaller browser module that can. */
public final class Page {
    private Page() {}

    public static void write(LoadedScene scene, ExportOptions options, Path file) throws IOException {
        Files.writeString(file, html(scene, new PageStyle(scene, options)));
    }

    static String html(LoadedScene scene, PageStyle style) {
        if (!scene.behaviours().isEmpty()) {
            throw new BadInput("a web page cannot run a behaviour that is written in Java;"
                    + " export a format that records the motion, such as .svg, .gif or .mp4");
        }
        return Resources.fill(
                "page.html",
                Map.of(
                        "title", Html.escape(scene.title().isBlank() ? "Animation" : scene.title()),
                        "class", style.className(),
                        "style", style.css(),
                        "scene", JsonText.compact(portable(scene)),
                        "module", Html.module(!SmallModule.serves(scene.root()))));
    }

    /** The scene without its pointer to a schema, which is a path on the author's machine. */
    static Node portable(LoadedScene scene) {
        return scene.root().without("$schema");
    }
}
