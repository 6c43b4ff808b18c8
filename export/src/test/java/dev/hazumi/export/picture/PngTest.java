package dev.hazumi.export.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.export.BadInput;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.Scenes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    private static final ExportOptions SMALL = ExportOptions.DEFAULTS.withWidth(160);

    @TempDir
    Path folder = Path.of("");

    @Test
    void aStillShowsTheScenesOwnMomentOrTheOneAskedFor() throws IOException {
        ExportOptions options = ExportOptions.DEFAULTS.withWidth(320);

        assertThat(still(Scenes.CROSSING, options).getRGB(90, 100)).isEqualTo(0xffff0000);
        assertThat(still(Scenes.CROSSING, options.withSeconds(2)).getRGB(240, 100))
                .isEqualTo(0xffff0000);
    }

    @Test
    void edgesOnAClearBackgroundKeepTheirColour() throws IOException {
        int[] shown = Arrays.stream(pixels(still(Scenes.CROSSING, SMALL)))
                .filter(color -> color != 0)
                .toArray();

        assertThat(Arrays.stream(shown)).anyMatch(color -> color >>> 24 < 200);
        assertThat(Arrays.stream(shown)).allMatch(color -> (color & 0xffffff) == 0xff0000);
    }

    @Test
    void theDarkThemeIsAnOption() throws IOException {
        LoadedScene scene = Scenes.of("{'look':{'background':'light-dark(#ffffff, #102030)'}}");

        assertThat(still(scene, SMALL.withDark(true)).getRGB(0, 0)).isEqualTo(0xff102030);
    }

    @ParameterizedTest
    @CsvSource({"320,200,640,400", "1000,500,1280,640", "1600,900,1600,900", "5000,20000,480,1920", "9000,1,1920,1"})
    void aSmallSceneIsDoubledAndALargeOneReduced(int sceneWidth, int sceneHeight, int width, int height)
            throws IOException {
        BufferedImage image =
                still(Scenes.of("{'size':[" + sceneWidth + "," + sceneHeight + "]}"), ExportOptions.DEFAULTS);

        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
    }

    @Test
    void aPictureThatWouldBeTooTallIsRefused() {
        assertThatThrownBy(() -> still(Scenes.of("{'size':[1,1000000]}"), SMALL.withWidth(8000)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("--width");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#f8f5ef", "#00000000"})
    void eachFrameOfAnApngIsTheStillOfItsMoment(String background) throws IOException {
        LoadedScene scene = Scenes.of("{'preset':'gravity-drop','look':{'background':'" + background + "'}}");
        List<int[]> frames = apng(scene, SMALL.withSeconds(2).withFps(10));

        assertThat(frames).hasSize(20);
        for (int frame : new int[] {1, 7, 15}) {
            assertThat(Arrays.mismatch(frames.get(frame), pixels(still(scene, SMALL.withSeconds(frame / 10.0)))))
                    .isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"staggered-jump", "gravity-drop", "wall-bounce", "hero"})
    void theStepFromTheLastFrameToTheFirstIsNoJump(String preset) throws IOException {
        List<int[]> frames = apng(Scenes.preset(preset), SMALL);
        double largestStep = IntStream.range(1, frames.size() / 2)
                .mapToDouble(i -> Scenes.meanLevelsApart(frames.get(i - 1), frames.get(i)))
                .max()
                .orElseThrow();

        assertThat(Scenes.meanLevelsApart(frames.get(frames.size() - 1), frames.get(0)))
                .isPositive()
                .isLessThan(1.1 * largestStep);
    }

    @Test
    void whatStandsStillDoesNotBlinkInTheClosingFade() throws IOException {
        LoadedScene scene = Scenes.of("{'preset':'wall-bounce','obstacles':[{'circle':[160,100],'radius':20}]}");

        assertThat(apng(scene, SMALL.withSeconds(1)).stream().map(frame -> frame[50 * 160 + 80]))
                .containsOnly(still(scene, SMALL).getRGB(80, 50));
    }

    private List<int[]> apng(LoadedScene scene, ExportOptions options) throws IOException {
        Exports.export(scene, options, folder.resolve("a.apng"));
        return Decoded.of(folder.resolve("a.apng")).frames();
    }

    private BufferedImage still(LoadedScene scene, ExportOptions options) throws IOException {
        Exports.export(scene, options, folder.resolve("a.png"));
        return ImageIO.read(folder.resolve("a.png").toFile());
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
