package dev.hazumi.e2e.pages;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.FileServer;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.e2e.harness.Tabs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A new Vite and React app in strict mode, with the packed package, a kit and the examples of the docs. */
@ExtendWith(Chromium.class)
class ReactAppTest {
    @TempDir
    static Path folder;

    private static Path app;
    private static Process vite;
    private static String address;

    @BeforeAll
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    static void makeApp() throws IOException {
        app = folder.resolve("app");
        Command.of("cp", "-R", Project.ROOT.resolve("e2e/src/test/resources/react-app"), app)
                .run()
                .succeeded();
        // The app finds React and Vite in the folder above it, so that nothing is downloaded.
        Files.createSymbolicLink(folder.resolve("node_modules"), Project.nodeModules());

        Command.hazumi("runtime", "-o", "package").in(folder).run().succeeded();
        String packed = Command.of("npm", "pack", "--silent", "./package")
                .in(folder)
                .run()
                .succeeded()
                .out()
                .strip();
        Command.of("npm", "install", "--offline", "--no-audit", folder.resolve(packed))
                .in(app)
                .run()
                .succeeded();

        Path kit = Files.createDirectory(app.resolve("src/hero"));
        Command.hazumi("export", "hero", "-o", "kit.zip").in(folder).run().succeeded();
        Command.of(Path.of(System.getProperty("java.home"), "bin/jar"), "xf", folder.resolve("kit.zip"))
                .in(kit)
                .run()
                .succeeded();

        List<String> examples = new ArrayList<>(Docs.examples("react.md", "tsx"));
        examples.addAll(Docs.examples("pages.md", "tsx"));
        for (int i = 0; i < examples.size(); i++) {
            Files.writeString(app.resolve("src/example-" + i + ".tsx"), examples.get(i));
        }
        vite = Command.of("sh", "-c", "exec node serve.mjs 2>&1").in(app).start();
        address = vite.inputReader().readLine();
        assertThat(address).startsWith("http://");
    }

    @AfterAll
    static void stop() throws InterruptedException {
        if (vite != null) {
            vite.destroyForcibly().waitFor();
        }
    }

    @Test
    void itTypeChecksAndThePackageBroughtNoDependency() {
        Command.of(Scenes.tool("tsc"), "--project", app).run().succeeded();
        assertThat(app.resolve("node_modules").toFile().list((parent, name) -> !name.startsWith(".")))
                .containsExactly("hazumi");
    }

    @Test
    void theServersHtmlReservesTheSpaceOfEachScene(Tabs tabs) {
        Page page =
                tabs.open(new NewContextOptions().setJavaScriptEnabled(false)).open(address);
        assertThat(page.locator("#banner").boundingBox().width).isEqualTo(320);
        assertThat(page.locator("#banner").boundingBox().height).isEqualTo(240);
        for (String id : List.of("#tuned", "#words", "#kit")) {
            assertThat(page.locator(id).boundingBox().height).isEqualTo(200);
        }
    }

    @Test
    void inDevelopmentItHydratesWithoutAWarningAndEveryExampleWorks(Tab tab) {
        assertExamplesWork(tab, address);
    }

    @Test
    void theProductionBuildWorksToo(Tab tab) throws IOException {
        Command.of(Scenes.tool("vite"), "build").in(app).run().succeeded();
        try (FileServer server = new FileServer(app.resolve("dist"))) {
            assertExamplesWork(tab, server.url(""));
        }
    }

    @Test
    void propsThatChangeOrGoAwayTakeEffect(Tab tab) {
        Page page = hydrated(tab, address);
        Locator scene = page.locator("#changing");
        assertThat(Scenes.ballCount(scene)).isEqualTo(2);
        assertThat(scene).hasClass("first");
        assertThat(scene).hasJSProperty("paused", true);

        page.getByText("Next").click();
        assertThat(Scenes.ballCount(scene)).isEqualTo(5);
        assertThat(scene.locator("canvas")).hasAccessibleName("Wall bounce");
        assertThat(scene.getAttribute("title")).isNull();
        Scenes.assertMoves(scene);

        page.getByText("Next").click();
        assertThat(Scenes.ballCount(scene)).isEqualTo(7);
        assertThat(scene).hasAttribute("aria-busy", "true");
        assertThat(scene.getAttribute("preset")).isNull();

        page.getByText("Next").click();
        assertThat(Scenes.ballCount(scene)).isEqualTo(8);
        Scenes.assertPlays(scene);
        assertThat(tab.errors()).isEmpty();

        page.getByText("Next").click();
        page.locator("#error", new Page.LocatorOptions().setHasText("heor")).waitFor();
    }

    @Test
    void handlersHearWhatHappensWhileSuspenseHoldsTheSceneBack(Tab tab) {
        Page page = hydrated(tab, address);

        page.getByText("Suspend").click();
        assertThat(page.locator("#held")).isHidden();
        page.locator("#held").evaluate("scene => scene.play()");
        page.getByText("Resume").click();

        assertThat(page.locator("#heard")).hasText("loaded played refused");
    }

    @Test
    void theKitsScssCompilesWithOtherValuesAndItsPlainExamplePlays(Tab tab) throws IOException {
        Path kit = app.resolve("src/hero");
        Path mine = Files.writeString(
                app.resolve("src/mine.scss"), Docs.examples("pages.md", "scss").get(0));
        assertThat(Command.of(Scenes.tool("sass"), mine, kit.resolve("style.css"))
                        .run()
                        .succeeded()
                        .err())
                .isEmpty();
        Files.writeString(
                kit.resolve("plain.html"),
                "<!doctype html>"
                        + Docs.examples(kit.resolve("README.md"), "html").get(0));
        try (FileServer server = new FileServer(kit)) {
            Locator scene = tab.open(server.url("plain.html")).locator("hazumi-scene");
            Scenes.assertMoves(scene);
            assertThat(scene.boundingBox().width).isEqualTo(480);
            assertThat(scene).hasCSS("border-radius", "16px");
            assertThat(tab.errors()).isEmpty();
        }
    }

    private static void assertExamplesWork(Tab tab, String url) {
        Page page = hydrated(tab, url);
        for (String id : List.of("#banner", "#tuned", "#loading", "#kit")) {
            Scenes.assertPlays(page.locator(id));
        }
        Scenes.assertMoves(page.locator("#kit"));
        page.getByText("One more").click();
        assertThat(Scenes.ballCount(page.locator("#tuned"))).isEqualTo(4);
        page.waitForFunction("document.querySelector('output').value > 0");

        Scenes.assertPlays(page.locator("#words"));
        page.getByText("Join in").click();
        assertThat(Scenes.ballCount(page.locator("#words"))).isEqualTo(4);
        assertThat(tab.requests()).anyMatch(request -> request.contains("hazumi-full"));
        assertThat(tab.errors()).isEmpty();
    }

    private static Page hydrated(Tab tab, String url) {
        Page page = tab.open(url);
        page.waitForFunction("document.title === 'Hydrated'");
        return page;
    }
}
