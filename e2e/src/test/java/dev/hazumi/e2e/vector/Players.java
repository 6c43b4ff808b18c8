package dev.hazumi.e2e.vector;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.hazumi.core.scene.Node;
import dev.hazumi.e2e.harness.FileServer;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.read.SceneLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A folder of exports, served with lottie-web, dotlottie-web and players.js. */
final class Players implements AutoCloseable {
    static final Path RESOURCES = Project.ROOT.resolve("e2e/src/test/resources/vector");

    final Path folder;

    private final FileServer server;

    Players(Path folder) throws IOException {
        this.folder = folder;
        Path dotLottie = Project.nodeModules().resolve("@lottiefiles/dotlottie-web/dist");
        Files.copy(dotLottie.resolve("index.js"), folder.resolve("dotlottie.js"));
        for (Path file : List.of(
                dotLottie.resolve("dotlottie-player.wasm"),
                Project.nodeModules().resolve("lottie-web/build/player/lottie.js"),
                RESOURCES.resolve("index.html"),
                RESOURCES.resolve("players.js"))) {
            Files.copy(file, folder.resolve(file.getFileName()));
        }
        server = new FileServer(folder);
    }

    /** A preset, or a scene file of the resources. */
    static String argument(String scene) {
        return scene.endsWith(".json") ? RESOURCES.resolve(scene).toString() : scene;
    }

    static LoadedScene load(String scene, String... settings) {
        return SceneLoader.load(
                argument(scene), settings.length == 0 ? Node.NONE : SceneLoader.settings(List.of(settings)));
    }

    Page open(Tab tab) {
        // Without its own copy of the WebAssembly, dotlottie-web would turn to a CDN.
        tab.page().route(Pattern.compile("^https:"), Route::abort);
        return tab.open(server.url("index.html"));
    }

    /** Returns the file's name. */
    String export(LoadedScene scene, ExportOptions options, String file) throws IOException {
        Exports.export(scene, options, folder.resolve(file));
        return file;
    }

    /** Calls a function of players.js. */
    static Object call(Page page, String function, Object... arguments) {
        return page.evaluate(
                "async ([name, list]) => (await import('./players.js'))[name](...list)",
                List.of(function, List.of(arguments)));
    }

    @Override
    public void close() {
        server.close();
    }
}
