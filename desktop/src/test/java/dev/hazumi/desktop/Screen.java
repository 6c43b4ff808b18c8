package dev.hazumi.desktop;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFrame;

/** A real window, with a real mouse and keyboard. */
final class Screen implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 30;

    final Robot robot;
    final JFrame window;

    Screen(JComponent content) throws AWTException {
        assumeFalse(GraphicsEnvironment.isHeadless(), "needs a screen, such as xvfb-run's");
        robot = new Robot();
        robot.mouseMove(0, 0);
        window = read(() -> {
            JFrame frame = new JFrame();
            // Without a window manager, AWT guesses at the borders and corrects the size later.
            frame.setUndecorated(true);
            frame.add(content);
            frame.pack();
            frame.setLocation(100, 100);
            frame.setVisible(true);
            return frame;
        });
        await("the window has the focus", window::isFocused);
    }

    static <T> T read(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    }

    static void run(Runnable work) {
        CompletableFuture.runAsync(work, EventQueue::invokeLater).join();
    }

    void await(String what, BooleanSupplier condition) {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!read(condition::getAsBoolean)) {
            if (System.nanoTime() > end) {
                throw new AssertionError("Waited in vain until " + what);
            }
            robot.delay(10);
        }
    }

    void pointAt(JComponent component, int x, int y) {
        Point corner = read(component::getLocationOnScreen);
        robot.mouseMove(corner.x + x, corner.y + y);
    }

    void type(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    /** What the screen shows of the component. Call it on the event thread. */
    BufferedImage capture(JComponent component) {
        return robot.createScreenCapture(new Rectangle(component.getLocationOnScreen(), component.getSize()));
    }

    @Override
    public void close() {
        run(window::dispose);
    }
}
