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

/** Hands a component's mouse and keys to its scene, and knows when it should show that it has the focus. */
final class Controls extends MouseAdapter implements FocusListener {
    private static final int MOUSE = 1;

    private final JComponent component;
    private final Playback playback;
    private boolean listening;
    private boolean holding;
    private boolean mouseWasLast;

    Controls(JComponent component, Playback playback) {
        this.component = component;
        this.playback = playback;
        component.addFocusListener(this);
        bind(KeyEvent.VK_LEFT, -1, 0);
        bind(KeyEvent.VK_RIGHT, 1, 0);
        bind(KeyEvent.VK_UP, 0, -1);
        bind(KeyEvent.VK_DOWN, 0, 1);
        bind(KeyEvent.VK_ENTER, 0, 0);
        bind(KeyEvent.VK_SPACE, 0, 0);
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
            component.setCursor(null);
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
            component.setCursor(holding || input.canGrab(x, y) ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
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
            if (!component.contains(event.getPoint())) {
                playback.input().leave(MOUSE);
            }
            playback.refresh();
        }
    }

    @Override
    public void mouseExited(MouseEvent event) {
        if (!holding) {
            playback.input().leave(MOUSE);
            playback.refresh();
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
            holding = false;
            playback.input().leave(MOUSE);
            playback.refresh();
        }
        component.repaint();
    }

    private void bind(int key, int dx, int dy) {
        String name = "hazumi." + key;
        component.getInputMap().put(KeyStroke.getKeyStroke(key, 0), name);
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
