package dev.hazumi.export.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.Scenes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VideoTest {
    private static final ExportOptions SHORT =
            ExportOptions.DEFAULTS.withWidth(320).withSeconds(1).withFps(30);
    private static final int[] COLORS = {0xff6b57, 0x2fc6a0, 0x8566ff, 0xff0000, 0x00ff00, 0x0000ff, 0xffffff, 0x000000
    };

    @TempDir
    Path folder = Path.of("");

    @Test
    void anMp4AtAnOddWidthIsYuv420pWithItsIndexFirst() throws IOException {
        Path file = export(Scenes.preset("hero"), SHORT.withWidth(333), "my: 弾み %d.mp4");
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);

        assertThat(Decoded.probe(file, "stream=codec_name,width,height,pix_fmt,color_space,duration,nb_frames"))
                .containsExactly("h264", "334", "208", "yuv420p", "bt709", "1.000000", "30");
        assertThat(bytes.indexOf("moov")).isPositive().isLessThan(bytes.indexOf("mdat"));
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"a.mp4,f8f5ef", "a.mp4,17161f", "a.mp4,336699", "a.webm,f8f5ef"})
    void coloursStayWithinThreeLevelsInEveryFrame(String name, String background) throws IOException {
        String balls = IntStream.range(0, COLORS.length)
                .mapToObj(i -> "{'position':[%d,40],'velocity':[0,120],'radius':18,'color':'#%06x'}"
                        .formatted(20 + 40 * i, COLORS[i]))
                .collect(Collectors.joining(","));
        LoadedScene scene = Scenes.of("{'look':{'shading':'flat','shadow':'none','background':'#%s'},'balls':[%s]}"
                .formatted(background, balls));
        Decoded video = Decoded.of(export(scene, SHORT.withWidth(639), name));

        for (int frame = 0; frame < 24; frame++) {
            assertThat(Scenes.levelsApart(video.at(frame, 320, 8), 0xff000000 | Integer.parseInt(background, 16)))
                    .isLessThanOrEqualTo(3);
            for (int i = 0; i < COLORS.length; i++) {
                assertThat(Scenes.levelsApart(video.at(frame, 40 + 80 * i, 80 + 8 * frame), 0xff000000 | COLORS[i]))
                        .as("#%06x in frame %d", COLORS[i], frame)
                        .isLessThanOrEqualTo(3);
            }
        }
    }

    @Test
    void anMp4OfAClearSceneLiesOnTheMatteOrElseOnTheThemesPage() throws IOException {
        assertThat(Scenes.levelsApart(corner(SHORT.withMatte("#336699")), 0xff336699))
                .isLessThanOrEqualTo(3);
        assertThat(corner(SHORT)).isEqualTo(0xffffffff);
        assertThat(corner(SHORT.withDark(true))).isEqualTo(0xff000000);
    }

    @Test
    void aWebmKeepsTransparency() throws IOException {
        // ffmpeg's own VP9 decoder drops alpha.
        Decoded video = Decoded.of(export(Scenes.CROSSING, SHORT, "a.webm"), "-c:v", "libvpx-vp9");

        assertThat(video.frames()).hasSize(30);
        assertThat(video.at(15, 40, 100) >>> 24).isLessThanOrEqualTo(1);
        assertThat(Scenes.levelsApart(video.at(15, 90, 100), 0xffff0000)).isLessThanOrEqualTo(3);
    }

    private int corner(ExportOptions options) throws IOException {
        return Decoded.of(export(Scenes.CROSSING, options.withSeconds(0.1), "a.mp4"))
                .at(0, 0, 0);
    }

    private Path export(LoadedScene scene, ExportOptions options, String name) {
        Exports.export(scene, options, folder.resolve(name));
        return folder.resolve(name);
    }
}
