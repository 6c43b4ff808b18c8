package dev.hazumi.desktop;

import dev.hazumi.core.play.Input;
import java.awt.Cursor;
import java.awt.event.ActionEvent;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Hands a component's mouse and keys to its scene, and knows when it should show that it has the focus. */
final class Controls extends MouseAdapter implements FocusListener {
    private static final int MOUSE = 1;

    private final JComponent component;
    private final Playback playback;
    private boolean listening;
    private boolean holding;
    private boolean mouseWasLast;
    private boolean showsHand;
    /** The program's own, which the hand stands in for. */
    private @Nullable Cursor ownCursor;

    Controls(JComponent component, Playback playback) {
        this.component = component;
        this.playback = playback;
        component.addFocusListener(this);
        bind(-1, 0, KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT);
        bind(1, 0, KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT);
        bind(0, -1, KeyEvent.VK_UP, KeyEvent.VK_KP_UP);
        bind(0, 1, KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN);
        bind(0, 0, KeyEvent.VK_ENTER, KeyEvent.VK_SPACE);
        component.addPropertyChangeListener("enabled", _ -> letGoIfOutOfReach());
        component.addHierarchyListener(_ -> letGoIfOutOfReach());
        component.setFocusable(false);
    }

    /** A scene that is not interactive has no mouse listener, so that Swing hands its clicks to what lies behind. */
    void update() {
        boolean interactive = playback.input().isInteractive();
        if (interactive == listening) {
            return;
        }
        listening = interactive;
        component.setFocusable(interactive);
        if (interactive) {
            component.addMouseListener(this);
            component.addMouseMotionListener(this);
        } else {
            component.removeMouseListener(this);
            component.removeMouseMotionListener(this);
            letGo();
        }
    }

    boolean showsFocus() {
        return component.isFocusOwner() && !mouseWasLast;
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        if (component.isEnabled()) {
            Viewport viewport = playback.viewport();
            double x = viewport.sceneX(event.getX());
            double y = viewport.sceneY(event.getY());
            Input input = playback.input();
            input.move(MOUSE, x, y, seconds(event));
            showHand(holding || input.canGrab(x, y));
            playback.refresh();
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (holding || component.contains(event.getPoint())) {
            mouseMoved(event);
        }
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (component.isEnabled() && SwingUtilities.isLeftMouseButton(event)) {
            setMouseWasLast(true);
            component.requestFocusInWindow(FocusEvent.Cause.MOUSE_EVENT);
            Viewport viewport = playback.viewport();
            holding = playback.input()
                    .press(MOUSE, viewport.sceneX(event.getX()), viewport.sceneY(event.getY()), seconds(event));
            playback.refresh();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON1) {
            holding = false;
            playback.input().release(MOUSE, seconds(event));
            if (component.contains(event.getPoint())) {
                playback.refresh();
            } else {
                letGo();
            }
        }
    }

    @Override
    public void mouseExited(MouseEvent event) {
        if (!holding) {
            letGo();
        }
    }

    @Override
    public void focusGained(FocusEvent event) {
        // Coming back to the window changes nothing.
        mouseWasLast = event.getCause() == FocusEvent.Cause.MOUSE_EVENT
                || (mouseWasLast && event.getCause() == FocusEvent.Cause.ACTIVATION);
        component.repaint();
    }

    /** A dialog that opens during a drag swallows the release, so the ball is dropped here. */
    @Override
    public void focusLost(FocusEvent event) {
        if (holding) {
            letGo();
        }
        component.repaint();
    }

    /** A view that is hidden or disabled hears neither the release nor the exit. */
    private void letGoIfOutOfReach() {
        if (listening && !(component.isShowing() && component.isEnabled())) {
            letGo();
        }
    }

    private void letGo() {
        holding = false;
        showHand(false);
        playback.input().leave(MOUSE);
        playback.refresh();
    }

    private void showHand(boolean hand) {
        if (hand != showsHand) {
            showsHand = hand;
            if (hand) {
                ownCursor = component.isCursorSet() ? component.getCursor() : null;
            }
            component.setCursor(hand ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : ownCursor);
        }
    }

    private void bind(int dx, int dy, int... keys) {
        String name = "hazumi." + keys[0];
        for (int key : keys) {
            component.getInputMap().put(KeyStroke.getKeyStroke(key, 0), name);
        }
        component.getActionMap().put(name, new AbstractAction() {
            // A key that is not accepted goes on to the window, as Enter does to its default button.
            @Override
            public boolean accept(Object sender) {
                return !playback.player().paused;
            }

            @Override
            public void actionPerformed(ActionEvent event) {
                setMouseWasLast(false);
                playback.input().key(dx, dy);
                playback.refresh();
            }
        });
    }

    private void setMouseWasLast(boolean mouse) {
        if (mouse != mouseWasLast) {
            mouseWasLast = mouse;
            component.repaint();
        }
    }

    private static double seconds(MouseEvent event) {
        return event.getWhen() / 1000.0;
    }
}
