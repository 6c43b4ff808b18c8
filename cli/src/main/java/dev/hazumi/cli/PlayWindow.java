package dev.hazumi.cli;

import dev.hazumi.InvalidSceneException;
import dev.hazumi.Scene;
import dev.hazumi.core.api.PlayableScene;
import dev.hazumi.desktop.SceneView;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.Failure;
import dev.hazumi.export.LoadedScene;
import java.awt.AWTError;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;

/** The window of {@code hazumi play}. */
record PlayWindow(LoadedScene loaded, boolean fill, boolean dark, boolean reducedMotion) {
    private static final double ZOOM = 2.5;
    /** The most of the screen's width or height that it takes at first. */
    private static final double SCREEN_SHARE = 0.8;

    void showUntilClosed() throws InterruptedException {
        Rectangle screen = screen();
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        try {
            CompletableFuture.supplyAsync(() -> open(screen, closed), EventQueue::invokeLater)
                    .thenCompose(_ -> closed)
                    .get();
        } catch (ExecutionException error) {
            if (error.getCause() instanceof InvalidSceneException invalid) {
                throw new BadInput(String.valueOf(invalid.getMessage()), invalid);
            }
            throw new IllegalStateException(error.getCause());
        }
    }

    private static Rectangle screen() {
        try {
            return GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError error) {
            throw new Failure(
                    "play needs a screen, and this Java can reach none."
                            + " `hazumi export SCENE -o scene.html` makes a page to open elsewhere.",
                    error);
        }
    }

    private JFrame open(Rectangle screen, CompletableFuture<Boolean> closed) {
        Scene scene = new PlayableScene(loaded.checked());
        SceneView view = new SceneView(scene);
        view.setFill(fill);
        view.setReducedMotion(reducedMotion);
        double zoom =
                Math.min(ZOOM, SCREEN_SHARE * Math.min(screen.width / scene.width(), screen.height / scene.height()));
        view.setPreferredSize(new Dimension((int) (zoom * scene.width()), (int) (zoom * scene.height())));

        JFrame window = new JFrame(loaded.title() + " – Hazumi");
        window.getContentPane().setBackground(dark ? new Color(0x1c1b24) : new Color(0xefede7));
        window.add(view);
        bind(window, KeyEvent.VK_P, () -> view.setPaused(!view.isPaused()));
        bind(window, KeyEvent.VK_R, () -> view.setScene(scene));
        bind(window, KeyEvent.VK_ESCAPE, window::dispose);
        window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                closed.complete(true);
            }
        });
        window.pack();
        window.setLocationRelativeTo(null);
        window.setVisible(true);
        return window;
    }

    private static void bind(JFrame window, int key, Runnable action) {
        window.getRootPane()
                .registerKeyboardAction(
                        _ -> action.run(), KeyStroke.getKeyStroke(key, 0), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }
}
