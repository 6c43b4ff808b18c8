package dev.hazumi.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.Balls;
import dev.hazumi.InvalidSceneException;
import dev.hazumi.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    private static final Scene PLAIN = Scene.builder()
            .add(Balls.at(60, 100).radius(15).color("red"))
            .set("look.shading", "flat")
            .build();
    private static final Scene DRIFTING = PLAIN.withBehaviour(world -> world.setVelocity(0, 100, 0));

    @TempDir
    Path folder;

    @Test
    void aPictureShowsWhereABehaviourTookTheBall() throws IOException {
        Path file = folder.resolve("drift.png");
        Export.of(DRIFTING).seconds(2).width(320).to(file);
        assertThat(ImageIO.read(file.toFile()).getRGB(260, 100)).isEqualTo(0xffff0000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.css", "a.scss", "a.svg", "a.json", "a.gif", "a.apng"})
    void everyFormatThatRecordsMotionRunsBehaviours(String name) throws IOException {
        Path file = folder.resolve(name);
        Export.of(PLAIN).seconds(0.5).width(64).to(file);
        long still = Files.size(file);
        Export.of(DRIFTING).seconds(0.5).width(64).to(file);
        assertThat(Files.size(file)).isGreaterThan(still);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.html", "a.zip"})
    void aPageRefusesABehaviour(String name) {
        assertThatThrownBy(() -> Export.of(DRIFTING).to(folder.resolve(name)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("behaviour", ".gif");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aPageRefusesBallsThatDoNotFitAndAnImageThatItCouldNotEmbed() {
        for (Balls balls :
                new Balls[] {Balls.group(500).radius(30), Balls.group(1).set("image", "logo.png")}) {
            assertThatThrownBy(
                            () -> Export.of(Scene.builder().add(balls).build()).to(folder.resolve("a.html")))
                    .isInstanceOf(InvalidSceneException.class);
        }
    }

    @Test
    void aBadOptionIsNamedAsItsMethodIs() {
        assertThatThrownBy(() -> Export.of(PLAIN).fps(0))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith("fps");
    }

    @Test
    void aCancelledExportLeavesNothing() {
        Export export = Export.of(DRIFTING).onProgress(share -> {
            throw new CancellationException();
        });
        assertThatThrownBy(() -> export.to(folder.resolve("a.gif"))).isInstanceOf(CancellationException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aSceneReadsTheSameFromAFileFromYamlAndFromItsOwnJson() throws IOException {
        Scene scene = Scene.preset("hero").with("count", 3);
        Path file = Files.writeString(
                folder.resolve("a.json"), "{\"preset\": \"hero\", /* few */ \"set\": {\"count\": 3},}");
        assertThat(SceneFile.read(file)).isEqualTo(scene);
        assertThat(SceneFile.parse("preset: hero\nset:\n  count: 3\n")).isEqualTo(scene);
        assertThat(SceneFile.parse(SceneFile.toJson(scene))).isEqualTo(scene);
    }

    @Test
    void aMissingFileIsAnIoErrorAndABadOneAnInvalidScene() {
        assertThatThrownBy(() -> SceneFile.read(folder.resolve("none.json"))).isInstanceOf(NoSuchFileException.class);
        assertThatThrownBy(() -> SceneFile.parse("{\"seed\": ")).isInstanceOf(InvalidSceneException.class);
        assertThatThrownBy(() -> SceneFile.parse("{\"sede\": 1}"))
                .isInstanceOf(InvalidSceneException.class)
                .hasMessageContaining("seed");
    }
}
