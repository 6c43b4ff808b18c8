package dev.hazumi.desktop;

import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.Window;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.HierarchyBoundsListener;
import java.awt.event.HierarchyEvent;
import java.awt.event.WindowStateListener;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * Ticks at the screen's rate while a component can be seen and wants to. A running timer would keep the JVM alive, so
 * it stops as soon as the window is gone.
 */
final class Ticker {
    private static final int LEAST_HERTZ = 60;

    private final JComponent component;
    private final BooleanSupplier wanted;
    private final Timer timer = new Timer(1000 / LEAST_HERTZ, null);
    private final WindowStateListener onIconified = _ -> update();
    private @Nullable Window window;
    private long lastNanos;

    /** {@code tick} gets the seconds since the tick before. */
    Ticker(JComponent component, BooleanSupplier wanted, DoubleConsumer tick) {
        this.component = component;
        this.wanted = wanted;
        timer.addActionListener(_ -> {
            long before = lastNanos;
            lastNanos = System.nanoTime();
            // X11 holds drawing back until it is flushed, which would make the frames before this one late.
            component.getToolkit().sync();
            tick.accept((lastNanos - before) / 1e9);
        });
        component.addHierarchyListener(_ -> {
            followWindow();
            update();
        });
        component.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentMoved(ComponentEvent event) {
                update();
            }
        });
        component.addHierarchyBoundsListener(new HierarchyBoundsListener() {
            @Override
            public void ancestorMoved(HierarchyEvent event) {
                update();
            }

            @Override
            public void ancestorResized(HierarchyEvent event) {
                update();
            }
        });
    }

    boolean isRunning() {
        return timer.isRunning();
    }

    /** Starts or stops, as is right just now. */
    void update() {
        if (!isSeen() || !wanted.getAsBoolean()) {
            timer.stop();
        } else if (!timer.isRunning()) {
            lastNanos = System.nanoTime();
            timer.setDelay(Math.max(1, 1000 / hertz()));
            timer.start();
        }
    }

    private boolean isSeen() {
        boolean iconified = window instanceof Frame frame && (frame.getExtendedState() & Frame.ICONIFIED) != 0;
        return component.isShowing()
                && !iconified
                && !component.getVisibleRect().isEmpty();
    }

    private int hertz() {
        GraphicsConfiguration screen = component.getGraphicsConfiguration();
        return Math.max(
                LEAST_HERTZ,
                screen == null ? 0 : screen.getDevice().getDisplayMode().getRefreshRate());
    }

    private void followWindow() {
        if (window != null) {
            window.removeWindowStateListener(onIconified);
        }
        window = component.isDisplayable() ? SwingUtilities.getWindowAncestor(component) : null;
        if (window != null) {
            window.addWindowStateListener(onIconified);
        }
    }
}
