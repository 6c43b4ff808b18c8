package dev.hazumi.desktop.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Java2dPainterTest {
    private static final Paint RED = new Paint.Color("#ff0000");
    private static final Paint BLUE = new Paint.Color("#0000ff");
    private static final Art DISC = new Art(1, 1, Shape.Box.circle(1, RED, 0));

    private final Java2dPainter painter = new Java2dPainter(false);

    @Property(tries = 60, seed = "1")
    void aStampCoversTheAreaOfItsShapeAroundItsPlace(
            @ForAll @DoubleRange(min = 45, max = 55) double x,
            @ForAll @DoubleRange(min = 2, max = 40) double scaleX,
            @ForAll @DoubleRange(min = 2, max = 40) double scaleY,
            @ForAll @DoubleRange(min = -3, max = 3) double axis,
            @ForAll @DoubleRange(min = -3, max = 3) double spin) {
        Frame frame = stage("#00000000");
        frame.place(frame.add(DISC, Item.BODY, 0), x, 50, scaleX, scaleY, axis, spin, 1);
        int[] pixels = pixels(image(painter, frame, 200));

        double area = Arrays.stream(pixels).map(color -> color >>> 24).sum();
        double moment = IntStream.range(0, pixels.length)
                .mapToDouble(i -> (i % 200 + 0.5) * (pixels[i] >>> 24))
                .sum();
        // The edge lies within a tenth of a pixel of where it should.
        double perimeter = 2 * Math.PI * (scaleX + scaleY);
        assertThat(area / 255).isCloseTo(4 * Math.PI * scaleX * scaleY, within(perimeter / 10));
        assertThat(moment / area).isBetween(2 * x - 0.1, 2 * x + 0.1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 5000})
    void opacityIsOfTheWholeArtWhetherItIsStampedOrTooLargeForThat(double radius) {
        Frame frame = stage("#ffffff");
        Art layered = new Art(1, 1, Shape.Box.circle(1, RED, 0), Shape.Box.circle(1, BLUE, 0));
        frame.place(frame.add(layered, Item.BODY, 0), 50, 50, radius, radius, 0, 0, 0.5);

        assertThat(image(painter, frame, 100).getRGB(50, 50)).isIn(0xff7f7fff, 0xff8080ff);
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 5000})
    void anArtOfOneShapeFadesWhetherItIsStampedOrTooLargeForThat(double radius) {
        Art square = new Art(1, 1, new Shape.Path(new double[] {-1, -1, 1, -1, 1, 1, -1, 1}, BLUE, 0));
        for (Art art : new Art[] {square, new Art(1, 1, Shape.Box.circle(1, BLUE, 0))}) {
            Frame frame = stage("#ffffff");
            frame.place(frame.add(art, Item.BODY, 0), 50, 50, radius, radius, 0, 0, 0.5);

            assertThat(image(painter, frame, 100).getRGB(50, 50)).isIn(0xff7f7fff, 0xff8080ff);
        }
    }

    @Test
    void aStrokedPathIsOpenWithRoundEndsAndAFilledOneIsClosed() {
        double[] corner = {-30, -30, 30, -30, 30, 30};
        BufferedImage line = image(new Art(35, 35, new Shape.Path(corner, RED, 10)));
        BufferedImage polygon = image(new Art(35, 35, new Shape.Path(corner, RED, 0)));

        assertThat(line.getRGB(16, 20)).isEqualTo(0xffff0000);
        assertThat(line.getRGB(15, 15)).isEqualTo(0xffffffff);
        assertThat(line.getRGB(52, 48)).isEqualTo(0xffffffff);
        assertThat(polygon.getRGB(52, 48)).isEqualTo(0xffff0000);
    }

    @Test
    void aGlowKeepsItsFirstColourInsideAndItsLastBeyondItsRadius() {
        Paint glow = new Paint.Glow(0, 0, 20, new double[] {0.5, 1}, new String[] {"#00000000", "#000000ff"});
        BufferedImage image = image(new Art(40, 40, Shape.Box.circle(40, glow, 0)));

        assertThat(image.getRGB(55, 50)).isEqualTo(0xffffffff);
        assertThat(image.getRGB(64, 50) & 255).isBetween(120, 160);
        assertThat(image.getRGB(80, 50)).isEqualTo(0xff000000);
    }

    @Test
    void aStampedGlowIsWithinThreeLevelsOfOneDrawnAsShapes() {
        Paint glow = new Paint.Glow(-10, -10, 60, new double[] {0, 1}, new String[] {"#ffc0a0ff", "#802040ff"});
        Art ball = new Art(45, 45, Shape.Box.circle(45, glow, 0));
        Frame frame = stage("#ffffff");
        frame.place(frame.add(ball, Item.BODY, 0), 50, 50, 1, 1, 0, 0, 1);
        int[] stamped = pixels(image(painter, frame, 100).getSubimage(22, 22, 56, 56));
        int[] drawn = pixels(image(ball).getSubimage(22, 22, 56, 56));

        assertThat(IntStream.range(0, drawn.length).map(i -> (stamped[i] >> 8 & 255) - (drawn[i] >> 8 & 255)))
                .allMatch(difference -> Math.abs(difference) <= 3);
    }

    @Test
    void coloursFollowTheTheme() {
        Frame frame = stage("light-dark(#ffffff, #101010)");

        assertThat(image(painter, frame, 4).getRGB(0, 0)).isEqualTo(0xffffffff);
        assertThat(image(new Java2dPainter(true), frame, 4).getRGB(0, 0)).isEqualTo(0xff101010);
    }

    @Test
    void repaintingAPartGivesThePixelsOfTheWholeAndLeavesTheRest() {
        Frame frame = hero();
        BufferedImage whole = image(painter, frame, 640);
        BufferedImage part = new BufferedImage(640, 400, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = part.createGraphics();
        graphics.clipRect(101, 233, 300, 150);
        graphics.scale(2, 2);
        painter.paint(frame, graphics);

        int[] expected = pixels(whole.getSubimage(101, 233, 300, 150));
        int[] actual = pixels(part.getSubimage(101, 233, 300, 150));
        assertThat(IntStream.range(0, actual.length).map(i -> Math.abs((actual[i] & 255) - (expected[i] & 255))))
                .allMatch(difference -> difference <= 2);
        assertThat(Arrays.stream(pixels(part)).filter(color -> color != 0)).hasSize(300 * 150);
    }

    @Test
    void threadsThatShareAPainterDrawWhatOneAloneDoes() {
        Frame frame = hero();
        int[] alone = pixels(image(new Java2dPainter(false), frame, 320));

        assertThat(IntStream.range(0, 16).parallel().mapToObj(i -> pixels(image(painter, frame, 320))))
                .allMatch(shared -> Arrays.equals(shared, alone));
    }

    private BufferedImage image(Art art) {
        Frame frame = stage("#ffffff");
        frame.place(frame.add(art, Item.SCENERY, -1), 50, 50, 1, 1, 0, 0, 1);
        return image(painter, frame, 100);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "look.squash=0.3",
                "look.palette=ocean",
                "look.shading=glossy",
                "look.outline=0.1",
                "balls[0].label=A"
            })
    void afterItsArtsHaveChangedAPainterDrawsWhatANewOneDoes(String setting) {
        String[] parts = setting.split("=", 2);
        Node value = Character.isDigit(parts[1].charAt(0)) ? Node.of(Double.parseDouble(parts[1])) : Node.of(parts[1]);
        Node scene =
                Node.EMPTY_OBJECT.with("preset", Node.of("hero")).with("set", Node.EMPTY_OBJECT.with(parts[0], value));
        Frame changed = new Player(SceneReader.read(scene, JvmHost.INSTANCE), new AllExtras()).frame();

        image(painter, hero(), 320);
        painter.changeArts();

        assertThat(pixels(image(painter, changed, 320)))
                .isEqualTo(pixels(image(new Java2dPainter(false), changed, 320)));
    }

    private static BufferedImage image(Java2dPainter painter, Frame frame, int width) {
        double scale = width / frame.view.width();
        BufferedImage image =
                new BufferedImage(width, (int) (scale * frame.view.height()), BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(scale, scale);
        painter.paint(frame, graphics);
        return image;
    }

    private static Frame hero() {
        Player player = new Player(SceneReader.preset("hero", JvmHost.INSTANCE), new AllExtras());
        player.seek(1.5);
        return player.frame();
    }

    private static Frame stage(String background) {
        return new Frame(new Bounds(0, 0, 100, 100), background);
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
