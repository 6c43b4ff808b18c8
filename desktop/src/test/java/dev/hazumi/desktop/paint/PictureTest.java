package dev.hazumi.desktop.paint;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.hazumi.core.scene.InvalidScene;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' ";

    @ParameterizedTest
    @CsvSource({"1,64,0,0", "2,64,1,0", "3,64,1,1", "4,64,0,1", "5,32,0,0", "6,32,1,0", "7,32,1,1", "8,32,0,1"})
    void aJpegStandsAsItsExifSays(short orientation, int width, int markColumn, int markRow) throws IOException {
        BufferedImage stored = new BufferedImage(64, 32, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = stored.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, 32, 16);

        Picture picture = Picture.decode(url("image/jpeg", withOrientation(encode(stored, "jpeg"), orientation)));
        BufferedImage shown = shown(picture, 16);

        assertThat(picture.width()).isEqualTo(width);
        assertThat(shown.getRGB(4 + 8 * markColumn, (1 + 2 * markRow) * shown.getHeight() / 4) & 255)
                .isGreaterThan(240);
    }

    @ParameterizedTest
    @CsvSource({"5000,1", "1,254"})
    void anSvgWithManyShapesOrLevelsIsDrawn(int shapes, int levels) {
        String body =
                "<g>".repeat(levels) + "<path fill='red' d='M0 0H1V1H0z'/>".repeat(shapes) + "</g>".repeat(levels);
        String file = SVG + "viewBox='0 0 1 1'>" + body + "</svg>";

        assertThat(Picture.decode(url("image/svg+xml", file.getBytes(UTF_8))).pixels(1).data)
                .containsExactly(0xffff0000);
    }

    @Test
    void greyIsAsLightAsItsStoredValue() throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x6060);

        assertThat(shown(Picture.decode(url("image/png", encode(grey, "png"))), 4)
                        .getRGB(2, 2))
                .isEqualTo(0xff606060);
    }

    @Test
    void fineDetailAveragesOutWhenThePictureIsSmall() throws IOException {
        BufferedImage stripes = new BufferedImage(512, 512, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 512 * 512; i += 4) {
            stripes.setRGB(i % 512, i / 512, 0xffffff);
        }
        BufferedImage small = shown(Picture.decode(url("image/png", encode(stripes, "png"))), 13);

        assertThat(Arrays.stream(small.getRGB(0, 6, 13, 1, null, 0, 13)).map(color -> color & 255))
                .allMatch(level -> Math.abs(level - 64) <= 3);
    }

    @Test
    void aPhotographIsKeptNoFinerThanItIsDrawn() throws IOException {
        BitmapPicture picture = (BitmapPicture) Picture.decode(url("image/jpeg", encode(noise(1200, 900), "jpeg")));
        picture.check();
        assertThat(picture.height()).isEqualTo(900);
        assertThat(picture.keptPixels()).isZero();

        picture.pixels(100);
        assertThat(picture.keptPixels()).isLessThan(200 * 150);

        picture.pixels(500);
        assertThat(picture.keptPixels()).isBetween(600 * 450, 2 * 600 * 450);
    }

    @Test
    void aPictureLooksTheSameWhateverSizesWereDrawnBefore() throws IOException {
        BufferedImage stored = noise(601, 399);
        String url = url("image/png", encode(stored, "png"));
        Picture used = Picture.decode(url);

        for (int width : new int[] {1, 40, 280, 601, 280, 40}) {
            assertThat(used.pixels(width).data).isEqualTo(Picture.decode(url).pixels(width).data);
        }
        assertThat(used.pixels(601).data).isEqualTo(stored.getRGB(0, 0, 601, 399, null, 0, 601));
    }

    @Test
    void damageInTheLastRowsIsRefusedByWhateverReadsThem() throws IOException {
        byte[] whole = encode(noise(800, 600), "png");
        Picture cut = Picture.decode(url("image/png", Arrays.copyOf(whole, whole.length - 1000)));

        for (Runnable reading : List.<Runnable>of(cut::check, cut::prepare, () -> cut.pixels(10))) {
            assertThatThrownBy(reading::run)
                    .isInstanceOf(InvalidScene.class)
                    .hasMessageContaining("an image (image/png) cannot be drawn");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "width='3cm'", "width='100%' height='100%'", "width='50' height='100'"})
    void anSvgWithoutBothSidesTakesTheShapeOfItsViewBox(String size) {
        String svg = SVG + size + " viewBox='5 5 10 20'><path d='M5 5h10v20H5z' fill='currentColor'/></svg>";
        BufferedImage shown = shown(Picture.decode("data:image/svg+xml;utf8," + svg.replace("<", "%3C")), 10);

        assertThat(shown.getHeight()).isEqualTo(20);
        assertThat(shown.getRGB(0, 0, 10, 20, null, 0, 10)).containsOnly(0xff000000);
    }

    @Test
    void anSvgMayDeclareEntitiesAndHoldImagesButLoadsNothing(@TempDir Path folder) throws IOException {
        BufferedImage black = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        Path onDisk = Files.write(folder.resolve("black.png"), encode(black, "png"));
        Path cover = Files.writeString(folder.resolve("cover.xml"), "<rect width='30' height='10'/>");
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.close();
        });
        server.start();
        try {
            String svg = """
                    <?xml-stylesheet href='SITE/a.css'?>
                    <!DOCTYPE svg SYSTEM 'SITE/a.dtd' [<!ENTITY ink '#f00'><!ENTITY near SYSTEM 'COVER'>
                      <!ENTITY far SYSTEM 'SITE/a.xml'>]>
                    <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 30 10'>
                      <style>@import url(SITE/b.css);</style>
                      <rect width='30' height='10' fill='&ink;'/>&near;&far;
                      <use href='SITE/a.svg#a'/>
                      <image width='10' height='10' href='SITE/a.png'/>
                      <image x='10' width='10' height='10' href='DISK'/>
                      <image x='20' width='10' height='10' href='INLINE'/>
                    </svg>""".replace(
                            "SITE", "http://localhost:" + server.getAddress().getPort())
                    .replace("COVER", cover.toUri().toString())
                    .replace("DISK", onDisk.toUri().toString())
                    .replace("INLINE", url("image/png", encode(black, "png")));
            BufferedImage shown = shown(Picture.decode(url("image/svg+xml", svg.getBytes(UTF_8))), 30);

            assertThat(requests).hasValue(0);
            assertThat(new int[] {shown.getRGB(5, 5), shown.getRGB(15, 5), shown.getRGB(25, 5)})
                    .containsExactly(0xffff0000, 0xffff0000, 0xff000000);
        } finally {
            server.stop(0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"logo.png", "data:image/png;base64,iVBORw0KGgoAAAAN", "data:,x", "data:image/svg+xml,<svg"})
    void whatIsNoPictureIsRefused(String source) {
        assertThatThrownBy(() -> Picture.decode(source)).isInstanceOf(InvalidScene.class);
    }

    private static BufferedImage noise(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0, 0, width, height, new Random(1).ints(width * (long) height).toArray(), 0, width);
        return image;
    }

    private static BufferedImage shown(Picture picture, int width) {
        return picture.pixels(width).image();
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }

    /** Puts an APP1 segment with that one tag right after the start of the image, as cameras do. */
    private static byte[] withOrientation(byte[] jpeg, short orientation) {
        ByteBuffer out = ByteBuffer.allocate(jpeg.length + 36).put(jpeg, 0, 2);
        out.putShort((short) 0xffe1).putShort((short) 34).put("Exif\0\0MM\0*".getBytes(US_ASCII));
        out.putInt(8).putShort((short) 1).putShort((short) 0x112).putShort((short) 3);
        out.putInt(1).putShort(orientation).putShort((short) 0).putInt(0);
        return out.put(jpeg, 2, jpeg.length - 2).array();
    }

    private static String url(String type, byte[] bytes) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }
}
