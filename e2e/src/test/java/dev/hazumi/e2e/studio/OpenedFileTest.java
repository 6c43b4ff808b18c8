package dev.hazumi.e2e.studio;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.hazumi.core.scene.Node;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.export.read.SceneLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Chromium.class)
class OpenedFileTest {
    private static final String SCENE =
            "{\r\n  // Ours\r\n  \"seed\": %d,\r\n  \"balls\": [{ \"radius\": 60, \"image\": \"logo.png\" }]\r\n}\r\n";
    private static final String SEED = "[data-path=seed] [type=number]";

    @Test
    void aPresetComesBeforeAFileOfItsNameAsInEveryCommand(Tab tab, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("hero"), "{\"seed\": 404}");
        int presetSeed =
                (int) SceneLoader.preset("hero", Node.NONE).root().get("seed").number();
        Process studio = Command.hazumi("studio", "hero", "--no-open", "--port=0")
                .in(folder)
                .start();
        try {
            assertThat(tab.open(studio.inputReader().readLine()).locator(SEED)).hasValue(String.valueOf(presetSeed));
        } finally {
            studio.destroy();
        }
    }

    @Test
    void aFileIsFollowedAndSavedAndNothingIsLostWithoutAsking(Tab tab, @TempDir Path folder) throws IOException {
        Studio.logo(folder);
        Path file = Files.writeString(folder.resolve("my scene.json"), SCENE.formatted(1));
        try (Studio studio = new Studio(file)) {
            Page page = tab.open(studio.url);
            Studio.awaitLogo(page, "#canvas");

            Files.writeString(file, SCENE.formatted(2));
            page.waitForCondition(() -> page.inputValue(SEED).equals("2"));

            page.fill(SEED, "3");
            Studio.settle(page);
            page.keyboard().press("Control+s");
            page.waitForSelector("#file-state:text-is('Saved')");
            assertThat(file).hasContent(SCENE.formatted(3));
            assertThat(Files.readString(file)).endsWith("}\r\n");

            page.fill(SEED, "4");
            Files.writeString(file, SCENE.formatted(5));
            page.waitForSelector("#conflict");
            page.reload();
            page.waitForSelector("#conflict");
            assertThat(page.locator(SEED)).hasValue("4");
            page.click("#save");
            assertThat(page.locator("#confirm-title")).hasText("Overwrite the other change?");
            page.click("#confirm :text('Cancel')");
            page.click("#take-theirs");
            assertThat(page.locator(SEED)).hasValue("5");

            page.click("#open-gallery");
            page.click("[data-preset=hero]");
            page.click("#save");
            assertThat(page.locator("#confirm-lost")).hasText("// Ours");
            assertThat(file).hasContent(SCENE.formatted(5));
            page.click("#confirm-yes");
            page.waitForSelector("#file-state:text-is('Saved')");
            assertThat(Files.readString(file)).contains("\"title\": \"Hero\"");
            assertThat(tab.errors()).isEmpty();
        }
    }
}
