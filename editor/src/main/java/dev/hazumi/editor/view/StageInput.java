package dev.hazumi.editor.view;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.play.Input;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.editor.Session;

/** Lets a pointer and the keys play with the scene, and choose the ball to plot. */
final class StageInput {
    private final Editor editor;
    private final Session session;
    private final El surface = El.id("surface");

    StageInput(Editor editor) {
        this.editor = editor;
        session = editor.session;
    }

    /** Where an event is in the scene's px. */
    static double sceneX(Session session, UiEvent event) {
        El surface = El.id("surface");
        return StageKeys.extent(session.root()).x((event.x() - surface.box("left")) / surface.box("width"));
    }

    static double sceneY(Session session, UiEvent event) {
        El surface = El.id("surface");
        return StageKeys.extent(session.root()).y((event.y() - surface.box("top")) / surface.box("height"));
    }

    void listen() {
        surface.on("pointermove", event -> {
            if (session.timeline.takesInput()) {
                session.timeline
                        .touch()
                        .move(event.pointer(), sceneX(session, event), sceneY(session, event), event.millis() / 1000);
            }
        });
        surface.on("pointerdown", event -> {
            double x = sceneX(session, event);
            double y = sceneY(session, event);
            chooseBallAt(x, y);
            if (session.timeline.takesInput()
                    && session.timeline.touch().press(event.pointer(), x, y, event.millis() / 1000)) {
                surface.setPointerCapture(event.pointer());
            }
        });
        surface.on("pointerup", event -> untouched().release(event.pointer(), event.millis() / 1000));
        surface.on("pointerleave", event -> untouched().leave(event.pointer()));
        surface.on("keydown", event -> {
            int dx = event.arrow("Left", "Right");
            int dy = event.arrow("Up", "Down");
            if (session.timeline.takesInput()
                    && (dx != 0 || dy != 0 || event.key().equals("Enter"))
                    && session.timeline.touch().key(dx, dy)) {
                event.preventDefault();
            }
        });
    }

    /** Letting go changes nothing in a run that no pointer has touched. */
    private Input untouched() {
        return new Input(session.timeline.reel().player());
    }

    private void chooseBallAt(double x, double y) {
        Balls balls = session.timeline.reel().player().motion().balls();
        for (int i = 0; i < balls.count; i++) {
            if (balls.isPresent(i) && Portable.length(x - balls.x[i], y - balls.y[i]) <= 1.2 * balls.radius[i]) {
                session.chosenBall = i;
                editor.wake();
            }
        }
    }
}
