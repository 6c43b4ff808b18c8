package dev.hazumi.e2e.vector;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Chromium.class)
class AgainstTraceTest {
    static Stream<String> scenes() {
        return Stream.concat(
                Stream.of(JvmHost.INSTANCE.presetNames()).limit(10),
                Stream.of("newtons-cradle", "ring-spinner", "bouncing-dots", "faces.json", "large-and-fast.json"));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void everyBallIsWithinHalfAPixelOfTheTraceInEveryPlayer(String name, Tab tab, @TempDir Path folder)
            throws IOException {
        LoadedScene scene = Players.load(name);
        String moments = Moments.of(name);
        try (Players players = new Players(folder)) {
            Page page = players.open(tab);
            page.setViewportSize(2000, 1200);
            for (String file : List.of("loop.css", "loop.svg")) {
                Players.call(page, "showInPage", List.of(players.export(scene, ExportOptions.DEFAULTS, file)));
                assertOnTrace(page, name + " as " + file, moments, "pageMisses(moments)");
            }
            players.export(scene, ExportOptions.DEFAULTS, "loop.json");
            assertOnTrace(page, name + " in lottie-web", moments, "lottieWebMisses('loop.json', moments)");
            assertOnTrace(page, name + " in dotlottie-web", moments, "dotLottieMisses('loop.json', moments)");
        }
        assertThat(tab.errors()).isEmpty();
    }

    @Test
    void exportsOfOnePresetWithDifferentKnobsShareAPage(Tab tab, @TempDir Path folder) throws IOException {
        List<String> knobs = List.of("restitution=0.6", "restitution=0.8");
        try (Players players = new Players(folder)) {
            Page page = players.open(tab);
            List<String> files = List.of("0.css", "1.css", "2.svg", "3.svg");
            for (int i = 0; i < files.size(); i++) {
                players.export(Players.load("gravity-drop", knobs.get(i % 2)), ExportOptions.DEFAULTS, files.get(i));
            }
            Players.call(page, "showInPage", files);

            for (int k = 0; k < knobs.size(); k++) {
                String moments = Moments.of("gravity-drop", knobs.get(k));
                assertOnTrace(page, files.get(k), moments, "pageMisses(moments, " + k + ")");
                assertOnTrace(page, files.get(k + 2), moments, "pageMisses(moments, " + (k + 2) + ")");
            }
            assertThat((List<?>) page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.id)"))
                    .hasSizeGreaterThan(10)
                    .doesNotHaveDuplicates();
        }
    }

    private static void assertOnTrace(Page page, String what, String moments, String call) {
        List<?> result = (List<?>) page.evaluate("""
                async (json) => {
                  const moments = JSON.parse(json);
                  const misses = await (await import('./players.js')).%s;
                  const seen = misses.filter((miss) => miss !== null);
                  return [Math.max(...seen), seen.length / misses.length];
                }""".replace("%s", call), moments);
        assertThat(((Number) result.get(0)).doubleValue())
                .as("the farthest that a ball is off, %s", what)
                .isBetween(0.0, 0.5);
        assertThat(((Number) result.get(1)).doubleValue())
                .as("the share of balls that show, %s", what)
                .isGreaterThan(0.95);
    }
}
