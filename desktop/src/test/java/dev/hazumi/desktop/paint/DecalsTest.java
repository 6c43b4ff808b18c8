package dev.hazumi.desktop.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecalsTest {
    private static final Bounds VIEW = new Bounds(-10, 5, 190, 155);
    private static final double[] CORNERS = {-60, -40, 55, -30, 20, 45};
    private static final Art PROP = new Art(
            70,
            50,
            new Shape.Path(CORNERS, new Paint.Color("#20a04080"), 0),
            new Shape.Path(CORNERS, new Paint.Color("#402080"), 5),
            new Shape.Box(0, 0, 30, 20, 6, new Paint.Color("#ff8000c0"), 0));

    private final Java2dPainter painter = new Java2dPainter(false);
    private final Frame frame = new Frame(VIEW, "#f0f0e0");
    private final Item behind = frame.add(new Art(1, 1, Shape.Box.circle(1, new Paint.Color("red"), 0)), Item.TRAIL, 0);
    private final Item prop = frame.add(PROP, Item.SCENERY, -1);
    private final Item atEdge = frame.add(PROP, Item.SCENERY, -1);

    DecalsTest() {
        frame.place(behind, 80, 70, 20, 20, 0, 0, 1);
        frame.place(prop, 90.3, 80.1, 1, 1, 0, 0.4, 1);
        frame.place(atEdge, 170, 20, 1, 1, 0, 0, 1);
    }

    @Test
    void anItemIsDrawnOnceWhileItStandsAndIsNotKeptWhileItMoves() {
        Decals decals = new Decals(new ArtPainter(false), VIEW, 200, 150);
        Rectangle area = new Rectangle(200, 150);
        AffineTransform placed = AffineTransform.getTranslateInstance(100, 75);

        assertThat(decals.of(0, PROP, placed, area)).isNull();
        assertThat(decals.of(0, PROP, placed, area)).isNotNull().isSameAs(decals.of(0, PROP, placed, area));
        placed.rotate(0.01);
        assertThat(decals.of(0, PROP, placed, area)).isNull();
        assertThat(decals.of(0, new Art(1, 1), placed, area)).isNull();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 0x80402010, 0xfff0f0e0})
    void aPainterThatHasSeenOtherFramesGivesThePixelsOfANewOne(int background) {
        // The place, the opacity and the picture's width, each of which holds for a while.
        double[][] states = {{90.3, 1, 400}, {95, 1, 400}, {95, 0.5, 400}, {95, 1, 400}, {95, 1, 300}};
        for (double[] state : states) {
            frame.place(prop, state[0], 80.1, 1, 1, 0, 0.4, state[1]);
            for (int i = 0; i < 3; i++) {
                frame.place(behind, 80 + i, 70, 20, 20, 0, 0, 1);
                assertThat(shot(painter, background, (int) state[2]))
                        .isEqualTo(shot(new Java2dPainter(false), background, (int) state[2]));
            }
        }
    }

    @Test
    void repaintingPartsThroughAShiftedBufferGivesThePixelsOfTheWhole() {
        BufferedImage whole = repainted(new Rectangle(340, 260));
        Rectangle[] parts = {new Rectangle(101, 33, 150, 90), new Rectangle(230, 9, 99, 70), new Rectangle(9, 99, 99, 9)
        };
        for (Rectangle part : parts) {
            assertThat(repainted(part).getRGB(0, 0, part.width, part.height, null, 0, part.width))
                    .isEqualTo(whole.getRGB(part.x, part.y, part.width, part.height, null, 0, part.width));
        }
    }

    private int[] shot(Java2dPainter by, int background, int width) {
        Pixels pixels = new Pixels(width, width * 3 / 4);
        by.paint(frame, background, pixels);
        return pixels.data;
    }

    private BufferedImage repainted(Rectangle part) {
        frame.hide(behind);
        BufferedImage buffer = new BufferedImage(part.width, part.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = buffer.createGraphics();
        graphics.clipRect(0, 0, part.width, part.height);
        graphics.translate(-part.x, -part.y);
        graphics.translate(20.1, 0.3);
        graphics.scale(1.6, 1.6);
        painter.paint(frame, graphics);
        return buffer;
    }
}
