package dev.hazumi.bench;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.FileServer;
import dev.hazumi.e2e.harness.SystemChromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What a frame costs in Chromium. The measuring is done by the modules in bench/frame/pages. */
final class Frames implements AutoCloseable {
    static final Path BUNDLES = Path.of("web/target/bundles");

    /** These make a page's clock precise. */
    private static final Map<String, String> ISOLATION =
            Map.of("Cross-Origin-Opener-Policy", "same-origin", "Cross-Origin-Embedder-Policy", "require-corp");

    private static final int STARTS = 5;

    private final SystemChromium chromium = new SystemChromium();
    private final Browser browser = chromium.launch();
    private final FileServer server;

    private Frames() throws IOException {
        server = new FileServer(Path.of(""), ISOLATION);
    }

    static List<ObjectNode> measure(Function<Frames, List<ObjectNode>> table) throws IOException {
        try (Frames frames = new Frames()) {
            return table.apply(frames);
        }
    }

    /** What a page has returned. */
    static double number(@Nullable Object value) {
        return ((Number) Objects.requireNonNull(value)).doubleValue();
    }

    /** Stepping, drawing and rasterising, beside matter-js and tsParticles. */
    List<ObjectNode> libraries() {
        List<ObjectNode> rows = new ArrayList<>();
        for (int balls : List.of(100, 1000, 5000)) {
            double ours = number(call("libraries.js", "hazumi", balls));
            double matter = number(call("libraries.js", "matter", balls));
            double particles = number(call("libraries.js", "tsParticles", balls));
            rows.add(Programs.row()
                    .put("balls", balls)
                    .put("hazumi ms", ours)
                    .put("matter ms", matter)
                    .put("tsParticles ms", particles)
                    .put("of matter", ours / matter)
                    .put("of tsParticles", ours / particles));
        }
        return rows;
    }

    /** Drawing alone, for each way that a painter could work. */
    List<ObjectNode> painters() {
        List<ObjectNode> rows = new ArrayList<>();
        for (int balls : List.of(100, 5000)) {
            for (boolean shaded : List.of(false, true)) {
                ObjectNode row = Programs.row().put("balls", balls).put("shaded", shaded);
                for (String way : List.of(
                        "paths", "batchedPaths", "scaledSprites", "copiedSprites", "pixelArray", "webglInstances")) {
                    // A way that cannot draw this look returns nothing.
                    if (call("painters.js", way, Map.of("count", balls, "shaded", shaded)) instanceof Number millis) {
                        row.put(way.replaceAll("[A-Z]", " $0").toLowerCase(Locale.ROOT) + " ms", millis.doubleValue());
                    }
                }
                rows.add(row);
            }
        }
        return rows;
    }

    /** The element's start-up and its frame, on a small scene and a large one. */
    List<ObjectNode> element() {
        String hero = "{\"preset\": \"hero\"}";
        String crowd = """
                {"size": [1152, 720], "balls": [{"count": 5000, "radius": 3, "speed": 120, "restitution": 1, "friction": 0}]}""";
        return List.of(
                element("hero", "hazumi.js", hero),
                element("hero, full module", "hazumi-full.js", hero),
                element("ball-pit, 1,000 balls", "hazumi-full.js", "{\"preset\": \"ball-pit\"}"),
                element("5,000 balls", "hazumi-full.js", crowd));
    }

    @Override
    public void close() {
        chromium.close();
        server.close();
    }

    private ObjectNode element(String name, String module, String scene) {
        Map<String, String> settings = Map.of("module", server.url(BUNDLES + "/" + module), "json", scene);
        return Programs.row()
                .put("scene", name)
                .put(
                        "first frame ms",
                        Programs.median(STARTS, () -> number(call("element.js", "firstFrame", settings))))
                .put("frame ms", number(call("element.js", "laterFrame", settings)));
    }

    /** Calls an export of a module, in a new and empty page. */
    private @Nullable Object call(String module, String name, Object argument) {
        try (Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1280, 720))) {
            page.navigate(server.url("bench/frame/pages/"));
            return page.evaluate(
                    "async ([module, name, argument]) => (await import(module))[name](argument)",
                    List.of("./" + module, name, argument));
        }
    }
}
