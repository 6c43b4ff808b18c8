package dev.hazumi.desktop;

import dev.hazumi.Impact;
import dev.hazumi.core.api.PlayableScene;
import dev.hazumi.core.api.Snapshots;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.play.Input;
import dev.hazumi.core.play.Player;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Plays a scene in a component: advances its player, and asks Swing to repaint what has changed. */
final class Playback {
    final List<Consumer<? super Impact>> listeners = new CopyOnWriteArrayList<>();
    final Ticker ticker;

    private final JComponent component;
    private final ViewPainter painter;
    private final List<Impact> untold = new ArrayList<>();
    private PlayableScene scene;
    private Player player;
    private Frame frame;
    private boolean reducedMotion;
    private boolean fill;

    Playback(JComponent component, ViewPainter painter, PlayableScene scene) {
        this.painter = painter;
        this.component = component;
        this.scene = scene;
        player = start(scene);
        frame = player.frame();
        ticker = new Ticker(component, () -> player.needsFrames(), this::tick);
        component.addPropertyChangeListener("border", _ -> fitShape());
    }

    PlayableScene scene() {
        return scene;
    }

    Player player() {
        return player;
    }

    Input input() {
        return new Input(player);
    }

    /** The picture as of the last refresh. */
    Frame frame() {
        return frame;
    }

    Viewport viewport() {
        return Viewport.fit(frame.view, area());
    }

    void load(PlayableScene next) {
        Player started = start(next);
        started.paused = player.paused;
        player = started;
        scene = next;
        refresh();
    }

    void retune(PlayableScene next) {
        if (next.behaviours().equals(scene.behaviours())) {
            PlayableScene.check(() -> {
                // On a trial, because a retuned player cannot be put back as it was.
                painter.prepare(next.start().draw(1));
                player.retune(next.checked());
            });
            scene = next;
            refresh();
        } else {
            load(next);
        }
    }

    boolean isReducedMotion() {
        return reducedMotion;
    }

    void setReducedMotion(boolean reduced) {
        reducedMotion = reduced;
        player.setReducedMotion(reduced);
        refresh();
    }

    boolean isFill() {
        return fill;
    }

    void setFill(boolean filling) {
        fill = filling;
        fitShape();
    }

    /** Follows the component's size. */
    void fitShape() {
        if (!fill || !area().isEmpty()) {
            PlayableScene.check(() -> player.fill(aspect()));
        }
        refresh();
    }

    /** Brings the picture and the ticker up to date, after anything has happened to the player. */
    void refresh() {
        Frame latest = player.frame();
        if (latest != frame) {
            frame = latest;
            painter.changeArts();
            component.repaint();
        } else if (frame.isDamaged()) {
            component.repaint(viewport().damage(frame));
        }
        frame.markPainted();
        ticker.update();
    }

    private void tick(double seconds) {
        boolean failed = true;
        try {
            player.advance(seconds);
            failed = false;
        } finally {
            // A behaviour that throws would do so again at every tick.
            player.paused |= failed;
            refresh();
            // Listeners hear only now, so that they are free to change the scene.
            tell();
        }
    }

    /** A listener that throws is reported as Swing would report it, and costs no listener an impact. */
    private void tell() {
        List<Impact> impacts = List.copyOf(untold);
        untold.clear();
        for (Impact impact : impacts) {
            for (Consumer<? super Impact> listener : listeners) {
                try {
                    listener.accept(impact);
                } catch (RuntimeException error) {
                    Thread thread = Thread.currentThread();
                    thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
                }
            }
        }
    }

    private Player start(PlayableScene next) {
        Player started = PlayableScene.checking(() -> new Player(next.checked(), next.extras()));
        PlayableScene.check(() -> {
            started.fill(aspect());
            painter.prepare(started.frame());
        });
        started.setReducedMotion(reducedMotion);
        started.afterStep = () -> {
            if (!listeners.isEmpty()) {
                untold.addAll(Snapshots.impacts(started.motion().impacts()));
            }
        };
        return started;
    }

    private double aspect() {
        Rectangle area = area();
        return fill && !area.isEmpty() ? area.getWidth() / area.getHeight() : 0;
    }

    private Rectangle area() {
        return SwingUtilities.calculateInnerArea(component, null);
    }
}
