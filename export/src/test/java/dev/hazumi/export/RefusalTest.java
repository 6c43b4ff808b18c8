package dev.hazumi.export;

import static dev.hazumi.export.Scenes.UNPLAYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What can be refused without playing the scene is refused before its first step. */
class RefusalTest {
    @TempDir
    Path folder = Path.of("");

    @ParameterizedTest
    @ValueSource(strings = {"a.gif", "a.apng", "a.webp", "a.mp4", "a.webm"})
    void tooManyFramesForTheirSize(String name) {
        ExportOptions options = UNPLAYED.withSeconds(600).withWidth(4000);

        assertRefused("{'restart':true,'balls':[{}]}", options, name, "frames of 4000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.gif", "a.apng", "a.webp", "a.mp4", "a.webm", "a.json"})
    void aCharacterThatNoFontHas(String name) {
        String scene = "{'restart':true,'balls':[{'label':'" + Character.toString(0x50123) + "'}]}";

        assertRefused(scene, UNPLAYED, name, "U+50123");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.css", "a.scss", "a.svg", "a.json"})
    void tooManyMovingParts(String name) {
        String scene = "{'restart':true,'look':{'trail':true},'balls':[{'count':300,'radius':2}]}";

        assertRefused(scene, UNPLAYED, name, "moving parts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gif", "a.apng", "a.webp", "a.mp4", "a.webm", "a.css", "a.svg", "a.json"})
    void aLoaderWhosePeriodIsOverTheLongestLength(String name) {
        String scene = "{'loader':{'count':1,'fps':1,'jump':{'restFrames':564}}}";

        assertRefused(scene, UNPLAYED, name, "601 s, which is over the limit of 600 s; give --seconds");
    }

    private void assertRefused(String json, ExportOptions options, String name, String reason) {
        LoadedScene scene = Scenes.of(json);

        assertThatThrownBy(() -> Exports.export(scene, options, folder.resolve(name)))
                .hasMessageContaining(reason);
        assertThat(folder).isEmptyDirectory();
        assertThat(ProcessHandle.current().children()).isEmpty();
    }
}
