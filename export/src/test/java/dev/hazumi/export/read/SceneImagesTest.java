package dev.hazumi.export.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.desktop.paint.Picture;
import dev.hazumi.export.LoadedScene;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneImagesTest {
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>";

    @Test
    void anImageIsEmbeddedAsWhatItHoldsWhateverItsName(@TempDir Path folder) throws IOException {
        byte[] jpeg = picture("jpeg");
        assertThat(embedded(folder, jpeg))
                .isEqualTo("data:image/jpeg;base64," + Base64.getEncoder().encodeToString(jpeg));
        assertThat(embedded(folder, picture("png"))).startsWith("data:image/png;");
        String fromAnEditor = "<?xml version='1.0'?><!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'absent.dtd'>" + SVG;
        assertThat(embedded(folder, fromAnEditor.getBytes(UTF_8))).startsWith("data:image/svg+xml;");
    }

    @Test
    void whatABrowserWouldNotShowIsRefusedByName(@TempDir Path folder) throws IOException {
        assertRefused(folder, "secret".getBytes(UTF_8), "not a PNG");
        assertRefused(folder, picture("bmp"), "not a PNG");
        assertRefused(folder, "<svg/>".getBytes(UTF_8), "xmlns");
        assertRefused(folder, SVG.replace("/>", "><g>").getBytes(UTF_8), "damaged");
        assertRefused(folder, Arrays.copyOf(picture("png"), 45), "");
    }

    @Test
    void anSvgReadsNoOtherFileAndCannotMultiply(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.xml"), "<unclosed>");
        String body = SVG.replace("/>", ">&a9;</svg>");
        String external = "<!DOCTYPE svg [<!ENTITY a9 SYSTEM '" + other.toUri() + "'>]>" + body;
        assertThat(embedded(folder, external.getBytes(UTF_8))).startsWith("data:image/svg+xml;");
        StringBuilder entities = new StringBuilder("<!DOCTYPE svg [<!ENTITY a0 'x'>");
        for (int i = 1; i <= 9; i++) {
            entities.append("<!ENTITY a%d '%s'>".formatted(i, ("&a" + (i - 1) + ";").repeat(10)));
        }
        assertRefused(folder, (entities + "]>" + body).getBytes(UTF_8), "entity expansions");
    }

    @Test
    void anSvgMayNestDeeplyAndTakeEachPathsStyleFromAnEntity(@TempDir Path folder) throws IOException {
        String styled = "<!DOCTYPE svg [<!ENTITY st0 'fill:#ff0000;'><!ENTITY st1 'stroke:none'>]>"
                + SVG.replace("/>", ">" + "<path style='&st0;&st1;' d='M0 0H1V1H0z'/>".repeat(1500) + "</svg>");
        assertThat(Picture.decode(embedded(folder, styled.getBytes(UTF_8))).pixels(1).data)
                .containsExactly(0xffff0000);
        assertThat(embedded(folder, nested(256).getBytes(UTF_8))).startsWith("data:image/svg+xml;");
        assertRefused(folder, nested(257).getBytes(UTF_8), "nested more than 256");
    }

    @Test
    void aHugeImageIsRefusedBeforeItIsDecoded(@TempDir Path folder) throws IOException {
        byte[] huge = ByteBuffer.wrap(picture("png"))
                .putInt(16, 40_000)
                .putInt(20, 40_000)
                .array();
        assertRefused(folder, huge, "40000 × 40000");
        assertRefused(folder, new byte[17 << 20], "16 MB");
    }

    @Test
    void aMissingImageIsReportedWithTheOtherMistakes(@TempDir Path folder) throws IOException {
        Path scene = Files.writeString(folder.resolve("s.yaml"), "seed: x\nballs:\n  - image: gone.png");
        assertThatThrownBy(() -> SceneLoader.file(scene, Node.NONE))
                .hasMessageContainingAll(
                        ":1:1: seed",
                        ":3:5: balls[0].image",
                        folder.resolve("gone.png").toString());
    }

    @Test
    void anAddressIsNeverFetched() {
        assertThat(Texts.mistakes("balls: [{image: 'https://example.invalid/a.png'}]")
                        .get(0))
                .contains("network");
    }

    @Test
    void aSceneGivenAsTextReadsNothingOutsideItsFolder(@TempDir Path parent) throws IOException {
        Path folder = Files.createDirectory(parent.resolve("scene"));
        Path outside = Files.writeString(parent.resolve("outside.svg"), SVG);
        Files.createSymbolicLink(folder.resolve("link.svg"), outside);
        for (Object source : new Object[] {"../outside.svg", "../absent.svg", "link.svg", outside, outside.toUri()}) {
            byte[] text = ("balls: [{image: '" + source + "'}]").getBytes(UTF_8);
            assertThatThrownBy(() -> SceneLoader.text(text, "s", folder, Node.NONE))
                    .hasMessageContaining("outside the");
        }
    }

    @Test
    void anImageThatManyEntriesRepeatCountsEachTime(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.svg"), SVG + " ".repeat(1 << 20));
        byte[] text = ("balls: [&a {image: a.svg, radius: 1}" + ", *a".repeat(60) + "]").getBytes(UTF_8);
        assertThatThrownBy(() -> SceneLoader.text(text, "s", folder, Node.NONE)).hasMessageContaining("48 MB");
    }

    private static String nested(int levels) {
        return SVG.replace("/>", ">" + "<g>".repeat(levels - 1) + "</g>".repeat(levels - 1) + "</svg>");
    }

    private static void assertRefused(Path folder, byte[] image, String cause) {
        assertThatThrownBy(() -> embedded(folder, image))
                .isInstanceOf(InvalidScene.class)
                .hasMessageContaining("my logo.png")
                .hasMessageContaining(cause);
    }

    private static String embedded(Path folder, byte[] image) throws IOException {
        Path file = Files.write(folder.resolve("my logo.png"), image);
        Path sceneFile = Files.writeString(folder.resolve("s.yaml"), "balls: [{image: my logo.png}]");
        LoadedScene scene = SceneLoader.file(sceneFile, Node.NONE);
        assertThat(scene.files()).containsExactly(sceneFile, file);
        return scene.root().get("balls").at(0).get("image").text();
    }

    private static byte[] picture(String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), format, bytes);
        return bytes.toByteArray();
    }
}
