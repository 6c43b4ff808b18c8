package dev.hazumi.bench.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.read.SceneLoader;
import dev.hazumi.studio.Opening;
import dev.hazumi.studio.StudioServer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;

/** Times the studio in Chromium: its load, a control's change, and jumps on the timeline. It prints JSON lines. */
public final class StudioBenchmark {
    private static final int LOADS = 5;

    /** A pile that the demonstration pointer keeps awake for the whole minute. */
    private static final String SCENE = """
            { "size": [640, 400], "gravity": [0, 520], "repel": { "radius": 150, "strength": 3600 },
              "balls": [{ "count": %d, "radius": %d, "variety": 0.3, "speed": 60, "friction": 0.08 }],
              "knobs": { "outline": { "sets": ["look.outline"] },
                "gravity": { "sets": ["gravity[1]"], "min": 0, "max": 2000 } } }""";

    private StudioBenchmark() {}

    public static void main(String[] args) throws IOException {
        String program = Objects.requireNonNullElse(System.getenv("HAZUMI_CHROMIUM"), "/usr/bin/chromium");
        try (Playwright playwright = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
                InputStream script = Objects.requireNonNull(StudioBenchmark.class.getResourceAsStream("studio.js"))) {
            Browser browser =
                    playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(Path.of(program)));
            String probes = new String(script.readAllBytes(), UTF_8);
            for (int[] scene : new int[][] {{20, 20}, {200, 9}, {1000, 4}}) {
                System.out.println(run(browser, probes, scene[0], scene[1]));
            }
        }
    }

    private static String run(Browser browser, String probes, int count, int radius) throws IOException {
        Opening opening = Opening.of(
                SceneLoader.text(SCENE.formatted(count, radius).getBytes(UTF_8), "pile.json", null, Node.NONE));
        try (StudioServer server = new StudioServer(opening, 0)) {
            double[] loads = new double[LOADS];
            for (int i = 0; i < LOADS; i++) {
                try (Page page = open(browser, probes, server)) {
                    loads[i] = ((Number) Objects.requireNonNull(page.evaluate("firstFrame"))).doubleValue();
                }
            }
            Arrays.sort(loads);
            try (Page page = open(browser, probes, server)) {
                return String.valueOf(page.evaluate(
                        "given => measureStudio(given)",
                        Map.of("balls", count, "loadMs", Math.rint(loads[LOADS / 2]))));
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
}
