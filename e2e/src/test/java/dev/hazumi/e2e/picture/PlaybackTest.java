package dev.hazumi.e2e.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.e2e.harness.Chromium;
import dev.hazumi.e2e.harness.FileServer;
import dev.hazumi.e2e.harness.Tab;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.read.SceneLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each moving format, as Chromium plays it. */
@ExtendWith(Chromium.class)
class PlaybackTest {
    /** A ball that is at x = 40 at the start, and at x = 140 after a second. */
    private static final String CROSSING = """
            {"look": {"shading": "flat", "shadow": "none"},
             "balls": [{"position": [40, 100], "velocity": [100, 0], "radius": 20, "color": "#ff6b57"}]}""";

    private static final String LOOK_AT_ONE_SECOND = """
            async name => {
              let picture, seconds = 0, loops = true;
              if (/mp4|webm/.test(name)) {
                picture = document.createElement('video');
                picture.src = URL.createObjectURL(await (await fetch(name)).blob());
                await new Promise((done, fail) => Object.assign(picture, { onloadeddata: done, onerror: fail }));
                picture.currentTime = 1.01;
                await new Promise(done => (picture.onseeked = done));
                seconds = picture.duration;
              } else {
                const data = await (await fetch(name)).arrayBuffer();
                const decoder = new ImageDecoder({ data, type: 'image/' + name.slice(2).replace('apng', 'png') });
                await decoder.tracks.ready;
                const track = decoder.tracks.selectedTrack;
                loops = track.repetitionCount === Infinity;
                for (let frameIndex = 0; frameIndex < track.frameCount; frameIndex++) {
                  const { image } = await decoder.decode({ frameIndex });
                  if (seconds < 1.01) picture = await createImageBitmap(image);
                  seconds += image.duration / 1e6;
                  image.close();
                }
              }
              const context = new OffscreenCanvas(320, 200).getContext('2d');
              context.drawImage(picture, 0, 0);
              const at = x => [...context.getImageData(x, 100, 1, 1).data];
              return { seconds, loops, ball: at(140), trail: at(100), start: at(40) };
            }""";

    @ParameterizedTest
    @CsvSource({
        "gif,#336699,51,102,153,255", "gif,#00000000,0,0,0,0",
        "apng,#336699,51,102,153,255", "apng,#00000000,0,0,0,0",
        "webp,#336699,51,102,153,255", "webp,#00000000,0,0,0,0",
        "webm,#336699,51,102,153,255", "webm,#00000000,0,0,0,0",
        "mp4,#336699,51,102,153,255", "mp4,#00000000,255,255,255,255"
    })
    void itLastsItsLengthAndShowsTheBallInItsColourAndPlaceWithNoTrail(
            String format, String background, int red, int green, int blue, int alpha, Tab tab, @TempDir Path folder)
            throws IOException {
        Path scene = Files.writeString(folder.resolve("scene.json"), CROSSING);
        Exports.export(
                SceneLoader.file(scene, SceneLoader.settings(List.of("look.background=" + background))),
                ExportOptions.DEFAULTS.withWidth(319).withSeconds(2).withFps(30),
                folder.resolve("a." + format));
        Files.writeString(folder.resolve("index.html"), "<!doctype html>");

        try (FileServer server = new FileServer(folder)) {
            Map<?, ?> seen = (Map<?, ?>) tab.open(server.url("index.html")).evaluate(LOOK_AT_ONE_SECOND, "a." + format);

            assertThat(((Number) Objects.requireNonNull(seen.get("seconds"))).doubleValue())
                    .isCloseTo(2, within(0.002));
            assertThat(seen.get("loops")).isEqualTo(true);
            assertColor(seen, "ball", 0xff, 0x6b, 0x57, 255);
            assertColor(seen, "trail", red, green, blue, alpha);
            assertColor(seen, "start", red, green, blue, alpha);
        }
    }

    private static void assertColor(Map<?, ?> seen, String place, int... expected) {
        List<?> channels = (List<?>) Objects.requireNonNull(seen.get(place));
        for (int i = expected[3] == 0 ? 3 : 0; i < 4; i++) {
            assertThat((Integer) channels.get(i)).as("%s: %s", place, channels).isCloseTo(expected[i], within(3));
        }
    }
}
