package dev.hazumi.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.Ball;
import dev.hazumi.Balls;
import dev.hazumi.InvalidSceneException;
import dev.hazumi.Scene;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleRole;
import javax.swing.BorderFactory;
import org.junit.jupiter.api.Test;

class SceneViewTest {
    @Test
    void onADenseScreenAnEdgeIsAsSharpAsItsPixels() {
        SceneView view = new SceneView(Scene.builder()
                .add(Balls.at(160, 100).radius(20.1).color("black"))
                .set("look.shading", "flat")
                .set("look.shadow", "none")
                .set("look.background", "white")
                .build());
        BufferedImage image = paint(view, 320, 200, 4);
        List<Integer> row = IntStream.range(0, 1280)
                .mapToObj(x -> image.getRGB(x, 400) & 0xff)
                .toList();
        assertThat(row.stream().filter(level -> level < 128).count()).isBetween(160L, 162L);
        assertThat(row.stream().filter(level -> level > 16 && level < 239).count())
                .isLessThanOrEqualTo(4);
    }

    @Test
    void itKeepsTheScenesShapeUnlessItFills() {
        SceneView view = new SceneView(Scene.preset("wall-bounce"));
        assertThat(paint(view, 900, 200, 1).getRGB(2, 100) >>> 24).isZero();
        view.setFill(true);
        assertThat(paint(view, 900, 200, 1).getRGB(2, 100) >>> 24).isEqualTo(255);
        view.setSize(0, 0);
        assertThat(view.balls()).hasSize(5).allMatch(ball -> Double.isFinite(ball.x()));
    }

    @Test
    void aWorldThatFillsFollowsTheBorder() {
        SceneView view = new SceneView(Scene.preset("wall-bounce"));
        view.setFill(true);
        view.setSize(900, 200);
        view.setBorder(BorderFactory.createEmptyBorder(0, 300, 0, 0));
        assertThat(paint(view, 900, 200, 1).getRGB(600, 2) >>> 24).isEqualTo(255);
    }

    @Test
    void aDarkBackgroundBringsTheDarkTheme() {
        SceneView view = new SceneView(
                Scene.builder().set("look.background", "light-dark(red, blue)").build());
        assertThat(paint(view, 32, 20, 1).getRGB(9, 9)).isEqualTo(0xffff0000);
        view.setBackground(Color.DARK_GRAY);
        assertThat(paint(view, 32, 20, 1).getRGB(9, 9)).isEqualTo(0xff0000ff);
    }

    @Test
    void retuningGoesOnAndANewSceneStartsOver() {
        SceneView view = new SceneView(Scene.preset("hero"));
        view.seek(1);
        List<Ball> before = view.balls();
        view.retune(view.getScene().with("palette", "ocean"));
        assertThat(view.balls()).isEqualTo(before);
        view.setScene(view.getScene());
        assertThat(view.time()).isZero();
    }

    @Test
    void aSceneThatCannotBeShownIsRefusedAndTheOldOneStays() {
        Scene good = Scene.preset("gravity-drop");
        SceneView view = new SceneView(good);
        Scene unreadable = Scene.builder()
                .add(Balls.group(1).image(new byte[] {1, 2, 3}, "image/png"))
                .build();
        Scene crowded = Scene.builder().add(Balls.group(500).radius(30)).build();
        for (Scene bad : List.of(unreadable, crowded)) {
            assertThatThrownBy(() -> view.setScene(bad)).isInstanceOf(InvalidSceneException.class);
            assertThatThrownBy(() -> view.retune(bad)).isInstanceOf(InvalidSceneException.class);
            assertThat(view.getScene()).isEqualTo(good);
            assertThat(view.balls()).isEqualTo(new SceneView(good).balls());
        }
    }

    @Test
    void itHasTheScenesNameUntilItIsGivenAnother() {
        SceneView view = new SceneView(Scene.preset("staggered-jump"));
        assertThat(view.getAccessibleContext().getAccessibleName()).isEqualTo("Loading");
        assertThat(view.getAccessibleContext().getAccessibleRole()).isEqualTo(AccessibleRole.PROGRESS_BAR);
        view.getAccessibleContext().setAccessibleName("Saving");
        assertThat(view.getAccessibleContext().getAccessibleName()).isEqualTo("Saving");
    }

    @Test
    void onlyAnInteractiveSceneTakesTheFocusAndTheMouse() {
        SceneView view = new SceneView(Scene.preset("hero"));
        assertThat(view.isFocusable()).isTrue();
        view.setScene(Scene.preset("gravity-drop"));
        assertThat(view.isFocusable()).isFalse();
        assertThat(view.getMouseListeners()).isEmpty();
    }

    private static BufferedImage paint(SceneView view, int width, int height, int density) {
        if (!view.getSize().equals(new Dimension(width, height))) {
            view.setSize(width, height);
        }
        BufferedImage image = new BufferedImage(width * density, height * density, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(density, density);
        view.paint(graphics);
        return image;
    }
}
