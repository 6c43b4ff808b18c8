package dev.hazumi.export.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class PresetFiguresTest {
    private static final List<String> PRESETS =
            List.of(JvmHost.INSTANCE.presetNames()).subList(0, 10);
    private static final List<Measurement> FIGURES = PRESETS.stream()
            .map(name ->
                    MotionMap.of(Scenes.preset(name), ExportOptions.DEFAULTS).measurement())
            .toList();

    @Test
    void massBounceCoversTheLeastOfTheNineAndUnderHalfOfHero() {
        assertThat(nineByArea()).startsWith("mass-bounce");
        assertThat(of("mass-bounce").area()).isLessThan(of("hero").area() / 2);
    }

    @Test
    void elasticCollisionAndHeroAreAmongTheThreeThatCoverMost() {
        assertThat(nineByArea().subList(6, 9)).contains("elastic-collision", "hero");
    }

    @Test
    void dragThrowIsCalm() {
        assertThat(of("drag-throw")).matches(Measurement::calm);
    }

    @Test
    void theManualHasTodaysFigures() throws IOException {
        Path page = Path.of(System.getProperty("hazumi.root"), "docs", "measure.md");
        String written = Files.readString(page);
        String table = String.join("\n", Measurement.table(PRESETS, FIGURES));
        if (Boolean.getBoolean("hazumi.update")) {
            Files.writeString(page, written.replaceFirst("(?ms)^scene +area.*?^```", table + "\n```"));
        }

        assertThat(Files.readString(page))
                .as("docs/measure.md; its last section has the command that brings it up to date")
                .contains(table);
    }

    private static List<String> nineByArea() {
        return PRESETS.stream()
                .limit(9)
                .sorted(Comparator.comparingDouble(name -> of(name).area()))
                .toList();
    }

    private static Measurement of(String preset) {
        return FIGURES.get(PRESETS.indexOf(preset));
    }
}
