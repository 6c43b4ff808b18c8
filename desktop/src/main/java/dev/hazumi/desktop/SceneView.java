package dev.hazumi.desktop;

import dev.hazumi.Ball;
import dev.hazumi.Impact;
import dev.hazumi.Scene;
import dev.hazumi.core.api.PlayableScene;
import dev.hazumi.core.api.Snapshots;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Insets;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;

/**
 * Plays a scene, scaled to fit. An interactive scene answers the mouse, and takes the focus for the arrow keys, Enter
 * and Space. Hidden, paused or at rest it does no work, and it never keeps the JVM alive. Like all of Swing, it is for
 * the event dispatch thread.
 *
 * <pre>{@code
 * window.add(new SceneView(Scene.preset("hero")));
 * }</pre>
 *
 * <p>Theme colours are the dark ones where {@link #getBackground}, by default the parent's, is dark. The methods that
 * take a scene throw {@link dev.hazumi.InvalidSceneException} where it cannot be played, and then change nothing.
 */
@SuppressWarnings("serial") // A scene is not serializable, so neither is its view.
public final class SceneView extends JComponent implements Accessible {
    private final Playback playback;
    private final Controls controls;
    private final ViewPainter painter = new ViewPainter(this);

    /**
     * Creates a view that plays once it is shown.
     *
     * @param scene what to play
     */
    public SceneView(Scene scene) {
        playback = new Playback(this, painter, PlayableScene.of(scene));
        controls = new Controls(this, playback);
        controls.update();
    }

    /** {@return the scene that it plays} */
    public Scene getScene() {
        return playback.scene();
    }

    /**
     * Plays another scene from its start.
     *
     * @param scene what to play
     */
    public void setScene(Scene scene) {
        change(scene, playback::load);
    }

    /**
     * Changes the scene without a restart: each ball goes on from where it is. Other behaviours mean a restart.
     *
     * @param scene usually {@code getScene().with(knob, value)}
     */
    public void retune(Scene scene) {
        change(scene, playback::retune);
    }

    /** {@return whether it is paused; a behaviour that throws pauses it too} */
    public boolean isPaused() {
        return playback.player().paused;
    }

    /**
     * Stops or goes on.
     *
     * @param paused whether to stand still and ignore input
     */
    public void setPaused(boolean paused) {
        playback.player().paused = paused;
        playback.refresh();
    }

    /** {@return whether motion is reduced; false by default} */
    public boolean isReducedMotion() {
        return playback.isReducedMotion();
    }

    /**
     * With reduced motion, a scene shows a still and moves only for the mouse and keys, and a loader gently fades.
     *
     * @param reduced whether nothing is to move by itself
     */
    public void setReducedMotion(boolean reduced) {
        playback.setReducedMotion(reduced);
    }

    /** {@return whether the world takes the component's shape; false by default} */
    public boolean isFill() {
        return playback.isFill();
    }

    /**
     * Chooses between the scene's own shape, centred, and a world that grows to fill the component.
     *
     * @param fill whether to fill it
     */
    public void setFill(boolean fill) {
        playback.setFill(fill);
    }

    /** {@return seconds of the scene that have been played} */
    public double time() {
        return playback.player().time();
    }

    /**
     * Goes to a moment of the scene, as its demonstration pointer plays it.
     *
     * @param seconds from 0 to an hour
     */
    public void seek(double seconds) {
        playback.player().seek(seconds);
        playback.refresh();
    }

    /** {@return the balls that are in the scene, as they are now} */
    public List<Ball> balls() {
        return Snapshots.balls(playback.player().motion().balls());
    }

    /**
     * Listens for impacts, on the event dispatch thread.
     *
     * @param listener called for each impact that is played, and none that is skipped by a seek
     * @return what to run in order to stop listening
     */
    public Runnable onImpact(Consumer<? super Impact> listener) {
        playback.listeners.add(Objects.requireNonNull(listener, "listener"));
        return () -> playback.listeners.remove(listener);
    }

    @Override
    public Dimension getPreferredSize() {
        if (isPreferredSizeSet()) {
            return super.getPreferredSize();
        }
        Insets border = getInsets();
        return new Dimension(
                (int) Math.ceil(getScene().width()) + border.left + border.right,
                (int) Math.ceil(getScene().height()) + border.top + border.bottom);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        playback.fitShape();
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleView();
        }
        return accessibleContext;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        painter.paint(graphics, playback.frame(), playback.viewport(), controls.showsFocus());
    }

    boolean isTicking() {
        return playback.ticker.isRunning();
    }

    private void change(Scene scene, Consumer<PlayableScene> how) {
        Scene before = getScene();
        how.accept(PlayableScene.of(scene));
        controls.update();
        if (before.width() != scene.width() || before.height() != scene.height()) {
            revalidate();
        }
        firePropertyChange("scene", before, scene);
    }

    /** A name or description that the program sets, or a label's, comes before the scene's own. */
    private final class AccessibleView extends AccessibleJComponent {
        @Override
        public AccessibleRole getAccessibleRole() {
            return playback.player().isLoader() ? AccessibleRole.PROGRESS_BAR : AccessibleRole.CANVAS;
        }

        @Override
        public String getAccessibleName() {
            String title = getScene().title();
            return Objects.requireNonNullElse(super.getAccessibleName(), title.isEmpty() ? "Animation" : title);
        }

        @Override
        public String getAccessibleDescription() {
            String keys = playback.input().isInteractive() ? " Use the arrow keys, and Enter or Space." : "";
            return Objects.requireNonNullElse(
                    super.getAccessibleDescription(), (getScene().about() + keys).strip());
        }
    }
}
