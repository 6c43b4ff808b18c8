package dev.hazumi.export.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebpFileTest {
    @Test
    void framesComeFromThePartsInTurnWithTheirDelaysAndWithoutTheirOwnHeaders(@TempDir Path folder) throws IOException {
        String extended = chunk("VP8X", "0123456789") + chunk("ALPH", "aa");
        Path even = Files.writeString(
                folder.resolve("even"), riff(chunk("VP8 ", "00")) + riff(chunk("VP8 ", "22")), ISO_8859_1);
        Path odd = Files.writeString(folder.resolve("odd"), riff(extended + chunk("VP8 ", "11")), ISO_8859_1);
        Camera camera = Camera.of(Scenes.CROSSING, ExportOptions.DEFAULTS.withWidth(16));

        WebpFile.write(camera, new Timing(0.1, 3, 100), List.of(even, odd), folder.resolve("a.webp"));

        String size = "\17\0\0\11\0\0";
        String whole = "\0".repeat(6) + size;
        assertThat(Files.readString(folder.resolve("a.webp"), ISO_8859_1))
                .isEqualTo(riff(chunk("VP8X", "\22\0\0\0" + size)
                        + chunk("ANIM", "\0".repeat(6))
                        + chunk("ANMF", whole + (char) 33 + "\0\0\2" + chunk("VP8 ", "00"))
                        + chunk("ANMF", whole + (char) 34 + "\0\0\2" + chunk("ALPH", "aa") + chunk("VP8 ", "11"))
                        + chunk("ANMF", whole + (char) 33 + "\0\0\2" + chunk("VP8 ", "22"))));
    }

    private static String riff(String chunks) {
        return chunk("RIFF", "WEBP" + chunks);
    }

    /** For under 256 bytes of content. */
    private static String chunk(String name, String content) {
        return name + (char) content.length() + "\0\0\0" + content;
    }
}
