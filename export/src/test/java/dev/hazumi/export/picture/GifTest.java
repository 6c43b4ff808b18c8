package dev.hazumi.export.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GifTest {
    private static final ExportOptions SMALL =
            ExportOptions.DEFAULTS.withWidth(320).withSeconds(2).withFps(10);

    @ParameterizedTest
    @CsvSource({"30,60", "50,100", "60,100", "7.5,15"})
    void twoSecondsAreTwoHundredHundredthsWithNoDelayUnderTwo(double fps, int frames, @TempDir Path folder)
            throws IOException {
        List<Integer> delays =
                delays(gif(Scenes.preset("gravity-drop"), SMALL.withWidth(64).withFps(fps), folder));

        assertThat(delays).hasSize(frames).allMatch(delay -> delay >= 2);
        assertThat(delays.stream().mapToInt(delay -> delay).sum()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hero", "cascade-stack", "gravity-drop"})
    void everyFrameIsCloseToTheLosslessOneAndTheBackgroundExact(String preset, @TempDir Path folder)
            throws IOException {
        Decoded gif = Decoded.of(gif(Scenes.preset(preset), SMALL, folder));
        Exports.export(Scenes.preset(preset), SMALL, folder.resolve("a.apng"));
        Decoded exact = Decoded.of(folder.resolve("a.apng"));
        int background = exact.at(0, 0, 0);

        assertThat(gif.frames()).hasSameSizeAs(exact.frames());
        for (int frame = 0; frame < 20; frame++) {
            int[] shown = gif.frames().get(frame);
            int[] meant = exact.frames().get(frame);
            assertThat(Scenes.meanLevelsApart(shown, meant)).isLessThan(3);
            assertThat(IntStream.range(0, meant.length).filter(i -> meant[i] == background && shown[i] != background))
                    .isEmpty();
        }
    }

    @Test
    void aTransparentOneLeavesNoTrailAndNoHalo(@TempDir Path folder) throws IOException {
        Decoded gif = Decoded.of(gif(Scenes.CROSSING, SMALL, folder));

        for (int frame = 0; frame < 16; frame++) {
            int[] shown = Arrays.stream(gif.frames().get(frame))
                    .filter(color -> color >>> 24 > 0)
                    .toArray();
            assertThat(shown).containsOnly(0xffff0000);
            assertThat((double) shown.length).isCloseTo(Math.PI * 400, withinPercentage(2));
            assertThat(gif.at(frame, 40 + 10 * frame, 100)).isEqualTo(0xffff0000);
        }
    }

    @Test
    void aMatteSmoothsTheEdgesAndLeavesTheRestClear(@TempDir Path folder) throws IOException {
        Decoded gif = Decoded.of(gif(Scenes.CROSSING, SMALL.withMatte("#0000ff"), folder));

        assertThat(gif.at(0, 0, 0) >>> 24).isZero();
        assertThat(Arrays.stream(gif.frames().get(0))).anyMatch(color -> Scenes.levelsApart(color, 0xff800080) < 30);
    }

    @Test
    void aSceneWithNothingToShowIsStillAGif(@TempDir Path folder) throws IOException {
        Decoded gif = Decoded.of(gif(Scenes.of("{'look':{'background':'#00000000'}}"), SMALL.withWidth(1), folder));

        assertThat(gif.frames()).hasSize(20).allMatch(frame -> frame[0] >>> 24 == 0);
    }

    @Test
    void theSameSceneGivesTheSameBytes(@TempDir Path folder) throws IOException {
        byte[] first = Files.readAllBytes(gif(Scenes.preset("hero"), SMALL, folder));

        assertThat(gif(Scenes.preset("hero"), SMALL, folder)).hasBinaryContent(first);
    }

    @Property(tries = 50, seed = "1")
    void thePaletteFindsTheNearestOfItsColours(@ForAll long seed, @ForAll @IntRange(min = 1, max = 255) int size) {
        Random random = new Random(seed);
        int[] colors = random.ints(size, 0, 1 << 24).toArray();
        Palette palette = new Palette(colors);

        for (int color : random.ints(100, 0, 1 << 24).toArray()) {
            assertThat(Palette.distance(color, colors[palette.nearest(color)]))
                    .isEqualTo(Arrays.stream(colors)
                            .map(entry -> Palette.distance(color, entry))
                            .min()
                            .orElseThrow());
        }
    }

    private static Path gif(LoadedScene scene, ExportOptions options, Path folder) {
        Exports.export(scene, options, folder.resolve("a.gif"));
        return folder.resolve("a.gif");
    }

    private static List<Integer> delays(Path file) throws IOException {
        List<Integer> delays = new ArrayList<>();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                IIOMetadataNode control = (IIOMetadataNode)
                        root.getElementsByTagName("GraphicControlExtension").item(0);
                delays.add(Integer.valueOf(control.getAttribute("delayTime")));
            }
        }
        return delays;
    }
}
