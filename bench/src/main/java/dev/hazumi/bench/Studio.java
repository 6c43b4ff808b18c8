package dev.hazumi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.hazumi.core.scene.Node;
import dev.hazumi.e2e.harness.SystemChromium;
import dev.hazumi.export.read.SceneLoader;
import dev.hazumi.studio.Opening;
import dev.hazumi.studio.StudioServer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.node.ObjectNode;

/** Times the studio in Chromium: its load, a control's change, and jumps on the timeline.  */
final class Studio {
    private static final int LOADS = 5;

    private Studio() {}

    static List<ObjectNode> all() throws IOException {
        try (SystemChromium chromium = new SystemChromium();
                InputStream script = Objects.requireNonNull(Studio.class.getResourceAsStream("studio.js"))) {
            Browser browser = chromium.launch();
            String probes = new String(script.readAllBytes(), UTF_8);
            return List.of(run(browser, probes, 20, 20), run(browser, probes, 200, 9), run(browser, probes, 1000, 4));
        }
    }

    private static ObjectNode run(Browser browser, String probes, int count, int radius) throws IOException {
        String scene = pile(count, radius);
        Opening opening = Opening.of(SceneLoader.text(scene.getBytes(UTF_8), "pile.json", null, Node.NONE));
        try (StudioServer server = new StudioServer(opening, 0)) {
            double load = Programs.median(LOADS, () -> {
                try (Page page = open(browser, probes, server)) {
                    return Frames.number(page.evaluate("firstFrame"));
                }
            });
            try (Page page = open(browser, probes, server)) {
                ObjectNode row = Programs.row().put("balls", count).put("load ms", load);
                row.setAll(Programs.rows(String.valueOf(page.evaluate("measureStudio()")))
                        .getFirst());
                page.navigate("about:blank");
                String runtime = Files.readString(Frames.BUNDLES.resolve("hazumi.js"));
                return row.put(
                        "engine alone ms",
                        Frames.number(page.evaluate("given => measureEngine(...given)", List.of(runtime, scene))));
            }
        }
    }

    /** In a new profile, so that nothing is cached. */
    private static Page open(Browser browser, String probes, StudioServer server) {
        Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1440, 900));
        page.addInitScript(probes);
        page.navigate(server.address().toString());
        return page;
    }

    /** A pile that the demonstration pointer keeps awake for the whole minute. */
    private static String pile(int count, int radius) {
        return """
                { "size": [640, 400], "gravity": [0, 520], "repel": { "radius": 150, "strength": 3600 },
                  "balls": [{ "count": %d, "radius": %d, "variety": 0.3, "speed": 60, "friction": 0.08 }],
                  "knobs": { "outline": { "sets": ["look.outline"] },
                    "gravity": { "sets": ["gravity[1]"], "min": 0, "max": 2000 } } }""".formatted(count, radius);
    }
}
