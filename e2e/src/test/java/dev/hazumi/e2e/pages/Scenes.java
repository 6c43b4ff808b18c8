package dev.hazumi.e2e.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Project;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/** Checks of scenes in a page. */
final class Scenes {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private Scenes() {}

    /** Waits until the scene's clock runs. */
    static void assertPlays(Locator scene) {
        scene.scrollIntoViewIfNeeded();
        scene.page().waitForFunction("scene => scene.time > 0", scene.elementHandle());
    }

    /** Waits until what is on the screen changes, too. */
    static void assertMoves(Locator scene) {
        assertPlays(scene);
        byte[] first = scene.screenshot();
        Instant end = Instant.now().plus(PATIENCE);
        while (Arrays.equals(first, scene.screenshot())) {
            assertThat(Instant.now()).as("the time by which it has moved").isBefore(end);
        }
    }

    static int ballCount(Locator scene) {
        return (Integer) scene.evaluate("async scene => (await scene.ready, scene.balls().length)");
    }

    static void assertAccessible(Page page) {
        page.addScriptTag(
                new Page.AddScriptTagOptions().setPath(Project.nodeModules().resolve("axe-core/axe.min.js")));
        Object violations = page.evaluate(
                "async () => (await axe.run()).violations.map((each) => `${each.id}: ${each.nodes[0].html}`)");
        assertThat((List<?>) violations).isEmpty();
    }

    static void assertValidHtml(Path file) {
        Command.of(tool("html-validate"), "--config", Project.ROOT.resolve(".htmlvalidate.json"), file)
                .run()
                .succeeded();
    }

    static Path tool(String name) {
        return Project.nodeModules().resolve(".bin").resolve(name);
    }
}
