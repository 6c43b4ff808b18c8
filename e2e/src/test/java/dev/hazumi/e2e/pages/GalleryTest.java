package dev.hazumi.e2e.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import dev.hazumi.Scene;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.e2e.harness.Tabs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Chromium.class)
class GalleryTest {
    @TempDir
    static Path folder;

    private static Path gallery;

    @BeforeAll
    static void write() {
        gallery = folder.resolve("gallery.html");
        Command.hazumi("gallery", "-o", gallery).run().succeeded();
    }

    @Test
    void theTenPresetsTheVariationsAndTheRestAllPlayFromDisk(Tab tab) {
        List<String> expected = new ArrayList<>(Scene.presetNames());
        expected.addAll(
                10, List.of("elastic-collision-restitution", "mass-bounce-massFactor", "pointer-repel-repelRadius"));
        Page page = tab.open(gallery);
        List<Locator> cards = page.locator("article").all();
        assertThat(cards).extracting(card -> card.getAttribute("id")).isEqualTo(expected);
        page.locator("hazumi-scene").all().forEach(Scenes::assertPlays);
        assertThat(tab.requests()).filteredOn(url -> !url.startsWith("data:")).hasSize(1);
        assertThat(tab.errors()).isEmpty();
        Scenes.assertValidHtml(gallery);
    }

    @ParameterizedTest
    @CsvSource({"1440,LIGHT", "390,DARK"})
    void itFitsTheWindowAndAxeFindsNothing(int width, ColorScheme theme, Tabs tabs) {
        Page page = tabs.open(new NewContextOptions()
                        .setViewportSize(width, 900)
                        .setColorScheme(theme)
                        .setReducedMotion(ReducedMotion.REDUCE))
                .open(gallery);
        page.locator("#hero summary").click();
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
        Scenes.assertAccessible(page);
    }

    @Test
    void aKnobChangesTheSceneAndTheCopiedCommandExportsIt(Tabs tabs) {
        Tab tab = tabs.open(new NewContextOptions().setPermissions(List.of("clipboard-read", "clipboard-write")));
        Page page = tab.open(gallery);
        Locator card = page.locator("#wall-bounce");
        card.locator("summary").click();
        card.getByLabel("count").fill("9");
        card.getByLabel("background").fill("#102030");
        assertThat(Scenes.ballCount(card.locator("hazumi-scene"))).isEqualTo(9);

        card.getByText("Copy").click();
        card.getByText("Copied").waitFor();
        String command = (String) page.evaluate("navigator.clipboard.readText()");
        assertThat(command)
                .isEqualTo("hazumi export wall-bounce --set count=9 --set 'background=#102030' -o wall-bounce.html");
        String path = Project.ROOT.resolve("cli/target/hazumi/bin") + ":" + System.getenv("PATH");
        Command.of("sh", "-c", command).env("PATH", path).in(folder).run().succeeded();
        assertThat(Scenes.ballCount(
                        tabs.open().open(folder.resolve("wall-bounce.html")).locator("hazumi-scene")))
                .isEqualTo(9);

        card.getByText("Reset").click();
        page.getByLabel("Export as").selectOption(".gif");
        assertThat(Scenes.ballCount(card.locator("hazumi-scene"))).isEqualTo(5);
        assertThat(card.locator(".command code").textContent())
                .isEqualTo("hazumi export wall-bounce -o wall-bounce.gif");
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void oneButtonPausesEverySceneAndAnotherChangesTheTheme(Tab tab) {
        Page page = tab.open(gallery);
        page.getByLabel("Pause all").click();
        assertThat(page.locator("hazumi-scene:not([paused])").count()).isZero();
        Locator scene = page.locator("#gravity-drop hazumi-scene");
        byte[] light = scene.screenshot();
        page.getByLabel("Dark theme").click();
        assertThat(scene.screenshot()).isNotEqualTo(light);
        page.getByLabel("Pause all").click();
        Scenes.assertMoves(scene);
    }
}
