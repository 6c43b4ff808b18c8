package dev.hazumi.e2e.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.e2e.harness.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class MeasureTest {
    @Test
    void jsonIsOneObjectALineInTheOrderOfTheScenes() {
        List<JsonNode> lines = Command.hazumi("measure", "hero", "mass-bounce", "--json")
                .run()
                .succeeded()
                .out()
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();

        assertThat(lines).extracting(line -> line.path("scene").asString()).containsExactly("hero", "mass-bounce");
        assertThat(lines.get(0).propertyNames())
                .containsExactly("scene", "area", "intensity", "movedFrames", "peakArea", "calm");
    }

    @Test
    void aTableComesWithThePictureAndHasDecimalPointsInAnyLocale(@TempDir Path folder) throws IOException {
        Path picture = folder.resolve("where.png");
        String out = Command.hazumi("measure", "hero", "--set", "count=3", "-o", picture)
                .env("JAVA_OPTS", "-Duser.language=de")
                .run()
                .succeeded()
                .out();

        assertThat(out).startsWith("scene").containsPattern("hero +\\d+\\.\\d ");
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(640);
    }

    @Test
    void aMistakeInAnySceneGivesNoFigures() {
        Command.Result result = Command.hazumi("measure", "hero", "heor").run();

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
    }
}
