package dev.hazumi.e2e.element;

import static dev.hazumi.e2e.element.Site.number;
import static dev.hazumi.e2e.element.Site.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.e2e.harness.Tabs;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The examples of docs/element.md. */
class ManualTest extends OnASite {

    private static List<String> examples(String language) throws Exception {
        return Pattern.compile("```" + language + "\\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Project.ROOT.resolve("docs/element.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private void addFiles() throws Exception {
        site.write("my-scene.json", "{\"balls\": [{}]}");
        Path poster = site.write("hero.png", "");
        ImageIO.write(new BufferedImage(640, 400, BufferedImage.TYPE_INT_RGB), "png", poster.toFile());
    }

    @Test
    void theSnippetShowsAStillAndNothingShiftsWhenTheScriptComesLate(Tab tab) throws Exception {
        addFiles();
        Page page =
                site.visit(tab, examples("html").get(0).replaceAll("<script.*</script>", "") + "<p id=after>Text</p>");
        String layout =
                "return JSON.stringify([document.querySelector('hazumi-scene'), after].map((one) => one.getBoundingClientRect()))";
        String before = text(page, layout);
        assertThat(page.isVisible("img")).isTrue();
        assertThat(text(page, "await import('/hazumi.js'); await settle();" + layout))
                .isEqualTo(before);
        assertThat(page.isVisible("img")).isFalse();
        assertThat(number(page, "window.scene = document.querySelector('hazumi-scene'); return count()"))
                .isPositive();
    }

    @Test
    void everyExampleRunsAndDraws(Tabs tabs) throws Exception {
        addFiles();
        assertThat(examples("html")).hasSizeGreaterThan(3);
        for (String example : examples("html")) {
            Tab tab = tabs.open();
            Page page = site.open(tab, example);
            assertThat(
                            text(
                                    page,
                                    "play(60); await settle(); return [...document.querySelectorAll('hazumi-scene')].map((one) => pixels(one).some(Boolean))"))
                    .as(example)
                    .contains("true")
                    .doesNotContain("false");
            assertThat(tab.errors()).as(example).isEmpty();
        }
    }

    @Test
    void theSimulationExampleRunsWithoutADom() throws Exception {
        site.write("package.json", "{\"type\": \"module\"}");
        assertThat(Command.of("node", site.write("example.js", examples("js").get(0)))
                        .run()
                        .succeeded()
                        .out())
                .contains("vx");
    }
}
