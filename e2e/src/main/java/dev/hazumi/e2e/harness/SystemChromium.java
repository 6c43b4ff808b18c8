package dev.hazumi.e2e.harness;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Drives the Chromium that HAZUMI_CHROMIUM names, or else the one on the PATH, for tests and benchmarks. */
public final class SystemChromium implements AutoCloseable {
    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));

    /** A new browser, which lives until it or this is closed. */
    public Browser launch() {
        return launch("chromium", "chromium-browser", "google-chrome");
    }

    /** The same, but the headless shell if there is one, which opens a tab in half the time. */
    public Browser launchLean() {
        return launch("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
    }

    private Browser launch(String... programs) {
        String setting = System.getenv("HAZUMI_CHROMIUM");
        Path program = setting == null ? Project.program(programs) : Project.program(setting);
        List<String> offline = List.of(
                "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic");
        return playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(offline));
    }

    @Override
    public void close() {
        playwright.close();
    }
}
