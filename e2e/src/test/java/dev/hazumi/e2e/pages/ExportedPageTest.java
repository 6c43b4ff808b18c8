package dev.hazumi.e2e.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.hazumi.Scene;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.FileServer;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.io.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Chromium.class)
class ExportedPageTest {
    @TempDir
    Path folder;

    static List<String> presets() {
        return Scene.presetNames();
    }

    @ParameterizedTest
    @MethodSource("presets")
    void fromDiskAPresetsPageMovesAsksForNothingAndLogsNoError(String preset, Tab tab) throws IOException {
        Path file = folder.resolve(preset + ".html");
        Export.of(Scene.preset(preset)).to(file);
        tab.page().setViewportSize(400, 300);
        Scenes.assertMoves(tab.open(file).locator("hazumi-scene"));
        assertThat(fetched(tab)).containsExactly(file.toUri().toString());
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void aUsersTextStaysText(Tab tab) throws IOException {
        String text = "</script><!--<script></title><b>&amp;\"'${x}{{module}}";
        Path file = folder.resolve("text.html");
        Export.of(Scene.preset("wall-bounce").with("title", text).with("balls[0].label", text))
                .to(file);
        tab.page().addInitScript("""
                window.drawn = [];
                for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
                  const { fillText } = prototype;
                  prototype.fillText = function (...all) { drawn.push(all[0]); fillText.apply(this, all); };
                }""");
        Page page = tab.open(file);
        Scenes.assertPlays(page.locator("hazumi-scene"));
        assertThat(page.title()).isEqualTo(text);
        assertThat(page.locator("hazumi-scene").getAttribute("label")).isEqualTo(text);
        assertThat((String) page.evaluate("drawn[0]")).contains(text);
        assertThat(page.locator("b").count()).isZero();
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void aPageEmbedsItsImages(Tab tab) throws IOException {
        Path logo = Files.writeString(
                folder.resolve("logo.svg"),
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></svg>");
        Files.writeString(folder.resolve("logo.yaml"), "balls: [{ image: logo.svg, speed: 90 }]");
        Command.hazumi("export", "logo.yaml", "-o", "logo.html")
                .in(folder)
                .run()
                .succeeded();
        Files.delete(logo);
        Scenes.assertMoves(tab.open(folder.resolve("logo.html")).locator("hazumi-scene"));
        assertThat(fetched(tab)).hasSize(1);
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void thePageFitsAnyWindowAndIsValidAndAccessible(Tab tab) {
        Path file = folder.resolve("hero.html");
        Command.hazumi("export", "hero", "-o", file).run().succeeded();
        Page page = tab.open(file);
        for (int[] window : new int[][] {{390, 800, 390}, {1400, 500, 800}}) {
            page.setViewportSize(window[0], window[1]);
            BoundingBox box = page.locator("hazumi-scene").boundingBox();
            assertThat(box.width).isEqualTo(window[2]);
            assertThat(box.height).isEqualTo(window[2] / 1.6);
            assertThat(page.evaluate("document.documentElement.scrollHeight")).isEqualTo(window[1]);
        }
        Scenes.assertAccessible(page);
        Scenes.assertValidHtml(file);
    }

    @Test
    void theDocumentedFrameAndScriptTagPlay(Tab tab) throws IOException {
        Command.hazumi("export", "hero", "-o", "hero.html").in(folder).run().succeeded();
        Command.hazumi("runtime", "-o", "vendor/hazumi").in(folder).run().succeeded();
        String examples = Docs.examples("react.md", "html").get(0)
                + Docs.examples("pages.md", "html").get(0);
        Files.writeString(folder.resolve("index.html"), "<!doctype html>" + examples);
        try (FileServer server = new FileServer(folder)) {
            Page page = tab.open(server.url("index.html"));
            Scenes.assertMoves(page.locator("hazumi-scene"));
            Locator framed = page.frameLocator("iframe").locator("hazumi-scene");
            framed.scrollIntoViewIfNeeded();
            page.frames().get(1).waitForFunction("document.querySelector('hazumi-scene').time > 0");
            assertThat(tab.errors()).isEmpty();
        }
    }

    private static List<String> fetched(Tab tab) {
        return tab.requests().stream().filter(url -> !url.startsWith("data:")).toList();
    }
}
