package dev.hazumi.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.FileServer;
import dev.hazumi.e2e.harness.Tab;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Chromium.class)
class StaticSiteTest {
    @TempDir
    static Path root;

    private static FileServer server;

    @BeforeAll
    static void publish() throws IOException {
        Command.hazumi("studio", "-o", root.resolve("tools/studio")).run().succeeded();
        server = new FileServer(root);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void itExportsWhatNeedsNoJvmAsTheCommandLineDoesAndSaysWhatDoes(Tab tab, @TempDir Path folder) throws IOException {
        Page page = Studio.pick(tab, server.url("tools/studio/"), "gravity-drop");
        page.click("#open-export");

        for (String format : List.of("Web page", "CSS", "SCSS", "SVG", "Lottie")) {
            Path made = Studio.export(page, format, folder);
            Path expected = root.resolve(made.getFileName());
            Command.hazumi("export", "gravity-drop", "-o", expected).run().succeeded();
            assertThat(made).hasSameTextualContentAs(expected);
        }
        try (ZipFile kit = new ZipFile(Studio.export(page, "React kit", folder).toFile())) {
            assertThat(kit.getInputStream(kit.getEntry("GravityDropScene.jsx"))).isNotEmpty();
        }
        assertThat(ImageIO.read(Studio.export(page, "Still", folder).toFile()).getWidth())
                .isEqualTo(640);
        page.click("#formats label:has-text('GIF')");
        assertThat(page.locator("#export-status")).containsText("hazumi studio gravity-drop.json");
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void itRepeatsALoadersPeriodAsTheCommandLineDoes(Tab tab, @TempDir Path folder) throws IOException {
        Page page = Studio.pick(tab, server.url("tools/studio/"), "staggered-jump");
        page.click("#open-export");
        Studio.export(page, "SVG", folder);
        page.fill("#option-seconds", "10");
        page.press("#option-seconds", "Enter");

        for (String format : List.of("CSS", "Lottie")) {
            Path made = Studio.export(page, format, folder);
            Path expected = root.resolve(made.getFileName());
            Command.hazumi("export", "staggered-jump", "--seconds", 10, "-o", expected)
                    .run()
                    .succeeded();
            assertThat(made).hasSameTextualContentAs(expected);
        }
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void aStrangersSceneRunsNoScriptAndFetchesNothing(Tab tab, @TempDir Path folder) throws IOException {
        try (FileServer elsewhere = new FileServer(folder)) {
            String bait = elsewhere.url("bait.png");
            String markup = "</script></style>*/--><img src='" + bait + "' onerror='window.ran=1'>";
            String svg =
                    "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' onload='top.ran=1'><script>top.ran=1</script><image href='"
                            + bait + "'/></svg>";
            String scene = """
                    {"title": "%1$s", "about": "%1$s", "gravity": [0, 900], "restart": true,
                     "balls": [{"label": "%1$s"}, {"image": "data:image/svg+xml;base64,%2$s"}],
                     "knobs": {"%1$s": {"sets": ["seed"], "about": "%1$s"}}}""".formatted(markup, Base64.getEncoder().encodeToString(svg.getBytes(UTF_8)));
            Page page = tab.open(link(scene));
            assertThat(page.locator("#name")).hasText(markup);
            assertThat(Studio.textNow(page)).contains(markup);
            page.click("#open-export");
            for (String format : List.of("Web page", "CSS", "SVG")) {
                Studio.export(page, format, folder);
            }
            page.keyboard().press("Escape");

            tab.open(link("{\"balls\": [{\"image\": \"" + bait + "\"}]}"));
            assertThat(page.locator("#toast")).containsText("fetches nothing from elsewhere");
            Studio.text(page).fill("{\"look\": {\"background\": \"var(--x, url(" + bait + "))\"}}");
            Studio.settle(page);

            assertThat(page.evaluate("window.ran")).isNull();
            assertThat(tab.requests()).noneMatch(address -> address.startsWith(elsewhere.url("")));
            assertThat(tab.errors()).isEmpty();
            // Behind all that stands the page's policy.
            assertThat(page.evaluate(
                            "address => fetch(address, { mode: 'no-cors' }).then(() => 'fetched', () => 'refused')",
                            bait))
                    .isEqualTo("refused");
        }
    }

    @Test
    void itIsNotWrittenOverSomeoneElsesPage(@TempDir Path folder) throws IOException {
        Path theirs = Files.writeString(folder.resolve("index.html"), "theirs");

        assertThat(Command.hazumi("studio", "-o", folder).run().status()).isEqualTo(2);

        assertThat(theirs).hasContent("theirs");
    }

    private static String link(String json) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(json.getBytes(UTF_8));
        }
        return server.url("tools/studio/#v1.")
                + Base64.getUrlEncoder().withoutPadding().encodeToString(packed.toByteArray());
    }
}
