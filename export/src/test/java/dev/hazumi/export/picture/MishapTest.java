package dev.hazumi.export.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.Failure;
import dev.hazumi.export.Format;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.OutputFile;
import dev.hazumi.export.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MishapTest {
    private static final ExportOptions SHORT =
            ExportOptions.DEFAULTS.withWidth(160).withSeconds(1);

    @TempDir
    Path folder = Path.of("");

    @ParameterizedTest
    @ValueSource(strings = {"a.gif", "a.apng", "a.png", "a.mp4", "a.webm", "a.webp"})
    void aCancelledExportLeavesTheEarlierFileAndNothingRunning(String name) throws IOException {
        Path target = Files.writeString(folder.resolve(name), "earlier");
        ExportOptions options = SHORT.withProgress((done, total) -> {
            if (2 * done > total) {
                throw new CancellationException();
            }
        });

        assertThatThrownBy(() -> Exports.export(Scenes.CROSSING, options, target))
                .isInstanceOf(CancellationException.class);
        assertIsAllThereIs(target);
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gif", "a.apng", "a.png", "a.mp4"})
    void progressRisesToItsTotal(String name) {
        List<Double> shares = new ArrayList<>();
        Exports.export(
                Scenes.CROSSING,
                SHORT.withProgress((done, total) -> shares.add((double) done / total)),
                folder.resolve(name));

        assertThat(shares).hasSizeGreaterThan(5).isSorted().endsWith(1.0);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource(
            delimiter = '|',
            value = {
                "echo Unknown encoder >&2; exit 8 | Unknown encoder",
                "head -c 100000 > \"$out\"; kill -9 $$ | status 137",
                "cat > \"$out\"; exit 1 | status 1",
                "head -c 100000 > \"$out\" | status 0",
                "cat > /dev/null | status 0"
            })
    void anFfmpegThatFailsAtAnyPointLeavesTheEarlierFile(String script, String cause, @TempDir Path bin)
            throws IOException {
        Path ffmpeg =
                Files.writeString(bin.resolve("ffmpeg"), "#!/bin/sh\nfor out; do out=${out#file:}; done\n" + script);
        assertThat(ffmpeg.toFile().setExecutable(true)).isTrue();
        Path target = Files.writeString(folder.resolve("a.mp4"), "earlier");

        assertThatThrownBy(() -> exportThrough(ffmpeg, target))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("ffmpeg stopped", cause);
        assertIsAllThereIs(target);
    }

    @Test
    void aMissingFfmpegIsAnsweredWithHowToGetIt() {
        assertThatThrownBy(() -> exportThrough(folder.resolve("none"), folder.resolve("a.mp4")))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("needs ffmpeg", "apt install ffmpeg", ".gif");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gif", "a.png", "a.mp4"})
    void aCharacterThatCannotBeDrawnStopsTheExport(String name) throws IOException {
        Path target = Files.writeString(folder.resolve(name), "earlier");
        LoadedScene scene = Scenes.of("{'balls':[{'label':'" + Character.toString(0x50123) + "'}]}");

        assertThatThrownBy(() -> Exports.export(scene, SHORT, target))
                .isInstanceOf(InvalidScene.class)
                .hasMessageContaining("U+50123");
        assertIsAllThereIs(target);
    }

    private static void exportThrough(Path ffmpeg, Path target) {
        VideoExporter exporter = new VideoExporter(Format.MP4, ffmpeg.toString());
        OutputFile.write(target, List.of(), file -> exporter.write(Scenes.CROSSING, SHORT, file));
    }

    private void assertIsAllThereIs(Path target) {
        assertThat(target).hasContent("earlier");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
