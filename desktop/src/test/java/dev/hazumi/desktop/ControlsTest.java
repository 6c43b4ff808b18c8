package dev.hazumi.desktop;

import static dev.hazumi.desktop.Screen.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.Balls;
import dev.hazumi.Scene;
import java.awt.Cursor;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ControlsTest {
    private static final Scene GRABBABLE =
            Scene.builder().add(Balls.at(80, 100).radius(20)).set("drag", true).build();

    private final SceneView view = new SceneView(GRABBABLE);

    ControlsTest() {
        view.setSize(320, 200);
    }

    @Test
    void theHandGivesWayToTheProgramsOwnCursor() {
        run(() -> {
            view.setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
            mouse(MouseEvent.MOUSE_MOVED, 80);
            assertThat(view.getCursor().getType()).isEqualTo(Cursor.HAND_CURSOR);
            mouse(MouseEvent.MOUSE_MOVED, 200);
            assertThat(view.getCursor().getType()).isEqualTo(Cursor.CROSSHAIR_CURSOR);
        });
    }

    static Stream<Consumer<SceneView>> interruptions() {
        return Stream.of(
                view -> {
                    view.setEnabled(false);
                    view.setEnabled(true);
                },
                view -> new JPanel().add(view),
                view -> {
                    view.setScene(Scene.preset("gravity-drop"));
                    view.setScene(GRABBABLE);
                });
    }

    @ParameterizedTest
    @MethodSource("interruptions")
    void aDragWhoseReleaseWouldGoUnheardEnds(Consumer<SceneView> interruption) {
        run(() -> {
            mouse(MouseEvent.MOUSE_PRESSED, 80);
            interruption.accept(view);
            mouse(MouseEvent.MOUSE_MOVED, 200);
            assertThat(view.isCursorSet()).isFalse();
            view.seek(0.5);
            assertThat(view.balls().getFirst().x()).isLessThan(190);
        });
    }

    @Test
    void theKeypadsArrowsAreArrowsToo() {
        assertThat(view.getInputMap().get(KeyStroke.getKeyStroke(KeyEvent.VK_KP_LEFT, 0)))
                .isNotNull()
                .isEqualTo(view.getInputMap().get(KeyStroke.getKeyStroke(KeyEvent.VK_LEFT, 0)));
    }

    private void mouse(int kind, int x) {
        boolean presses = kind == MouseEvent.MOUSE_PRESSED;
        int button = presses ? MouseEvent.BUTTON1 : MouseEvent.NOBUTTON;
        view.dispatchEvent(new MouseEvent(view, kind, 0, 0, x, 100, x, 100, 1, false, button));
    }
}
