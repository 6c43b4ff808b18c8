package dev.hazumi.e2e.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Project;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.e2e.harness.Tabs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith({Chromium.class, SharedStudio.class})
class AccessTest {
    private final Studio studio;

    AccessTest(Studio studio) {
        this.studio = studio;
    }

    @Test
    void theWholeEditorWorksByKeyboardAlone(Tabs tabs) {
        Tab tab = tabs.open(new Browser.NewContextOptions().setReducedMotion(ReducedMotion.REDUCE));
        Page page = tab.open(studio.url);
        press(page, "[data-preset=gravity-drop]", "Enter");
        press(page, "#show-code", "Enter");
        press(page, "[aria-label='Add a peg']", "Enter", "Shift+ArrowRight", "Shift+ArrowDown", "+");
        assertThat(Studio.textNow(page)).contains("\"circle\": [170, 120], \"radius\": 15");
        press(page, "#surface", "Delete");
        assertThat(Studio.textNow(page)).doesNotContain("circle");
        press(page, "#surface", "Control+z", "n");
        assertThat(Studio.textNow(page)).contains("circle");
        assertThat(page.textContent("#announcer")).startsWith("Group 1 at");

        press(page, "#scrubber", "Shift+ArrowRight", "ArrowLeft", ".");
        Studio.settle(page);
        assertThat(page.textContent("#time")).isEqualTo("0.16");
        press(page, "#scrubber", "Space");
        page.waitForSelector("#play[aria-label=Pause]");

        press(page, "[data-knob=restitution] [type=range]", "Home", "ArrowRight");
        assertThat(Studio.textNow(page))
                .contains("\"restitution\": " + page.inputValue("[data-knob=restitution] [type=range]"));
        press(page, "[data-knob=palette] input", "ArrowRight");
        press(page, "[data-path=look] summary", "Enter");
        press(page, "[data-path='look.marks'] [role=switch]", "Space");
        press(page, "#text", "Control+End", "Enter", "/", "/", "k");
        assertThat(Studio.textNow(page)).contains("ocean", "\"marks\": false").endsWith("//k");

        press(page, "#compare", "Enter");
        press(page, "#backdrop :checked", "ArrowRight");
        assertThat(page.getAttribute("html", "data-backdrop")).isEqualTo("dark");
        assertThat(page.isVisible("#pinned")).isTrue();
        press(page, "#open-share", "Enter", "Escape", "Control+e", "ArrowDown");
        page.waitForSelector("#download[download$='.zip']");
        assertThat(page.waitForDownload(() -> press(page, "#download", "Enter")).suggestedFilename())
                .isEqualTo("gravity-drop.zip");
        assertThat(tab.errors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1440, LIGHT", "390, DARK"})
    void axeFindsNothingInAnyView(int width, ColorScheme scheme, Tabs tabs) throws IOException {
        Page page = tabs.open(new Browser.NewContextOptions()
                        .setViewportSize(width, 900)
                        .setColorScheme(scheme)
                        .setReducedMotion(ReducedMotion.REDUCE))
                .open(studio.url);
        page.evaluate(Files.readString(Project.nodeModules().resolve("axe-core/axe.min.js")) + ";0");
        assertAccessible(page, "the gallery");

        page.click("[data-preset=staggered-jump]");
        page.click("#backdrop [value=page]");
        page.click("[data-path=loader] summary");
        assertAccessible(page, "a loader on the sample page");

        Studio.text(page).fill("{ \"preset\": \"hero\" } // yes");
        page.click("#backdrop [value=clear]");
        page.click("#compare");
        page.click("[aria-label='Add a bar']");
        page.click("[data-path=look] summary");
        assertAccessible(page, "two settings, a selection and the text");

        page.click("#open-export");
        page.waitForSelector("#figures");
        assertAccessible(page, "the export panel");

        page.keyboard().press("Escape");
        page.click("#open-share");
        assertAccessible(page, "the share panel");

        page.keyboard().press("Escape");
        Studio.text(page).fill("{ \"sed\": 1 }");
        assertAccessible(page, "a mistake");
    }

    private static void assertAccessible(Page page, String view) {
        Studio.settle(page);
        Object found = page.evaluate("""
                async () => (await axe.run({ iframes: false, preload: false, resultTypes: ['violations'] })).violations
                  .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.target} ${node.failureSummary}`))""");
        assertThat((List<?>) found).as(view).isEmpty();
    }

    /** Tabs, in whichever direction it lies, until an element has the focus, and then presses keys. */
    private static void press(Page page, String selector, String... keys) {
        Studio.settle(page);
        String toward = """
                selector => document.activeElement.matches(selector) ? ''
                  : document.activeElement.compareDocumentPosition(document.querySelector(selector)) & 4 ? 'Tab' : 'Shift+Tab'""";
        int presses = 0;
        for (String key = (String) page.evaluate(toward, selector);
                !key.isEmpty();
                key = (String) page.evaluate(toward, selector)) {
            assertThat(presses++).as("presses of Tab to reach " + selector).isLessThan(150);
            page.keyboard().press(key);
        }
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }
}
