package dev.hazumi.desktop;

import static dev.hazumi.desktop.Screen.read;
import static dev.hazumi.desktop.Screen.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.hazumi.Ball;
import dev.hazumi.Balls;
import dev.hazumi.Impact;
import dev.hazumi.Scene;
import dev.hazumi.Simulation;
import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.junit.jupiter.api.Test;

class SceneWindowTest {
    private static final Scene GRABBABLE = Scene.builder()
            .add(Balls.at(80, 100).radius(20))
            .set("drag", true)
            .set("still", 0)
            .build();

    @Test
    void itPlaysTheSimulationsMotionAndTellsOfImpacts() throws AWTException {
        SceneView view = view(Scene.preset("wall-bounce"));
        List<Impact> heard = new CopyOnWriteArrayList<>();
        view.onImpact(heard::add);
        try (Screen screen = new Screen(view)) {
            screen.await("balls have bounced", () -> heard.size() >= 3);
        }
        List<Impact> expected = new CopyOnWriteArrayList<>();
        Simulation simulation = new Simulation(view.getScene());
        simulation.onImpact(expected::add);
        simulation.step(300);
        assertThat(heard.subList(0, 3)).isEqualTo(expected.subList(0, 3));
    }

    @Test
    void itRepaintsOnlyWhatMovedAndLeavesNoTrail() throws AWTException {
        Scene scene = Scene.builder()
                .gravity(0, 900)
                .add(Balls.at(60, 100).restitution(0.3))
                .build();
        SceneView view = view(scene);
        List<Rectangle> clips = new CopyOnWriteArrayList<>();
        JPanel behind = new JPanel(new GridLayout()) {
            @Override
            protected void paintComponent(Graphics graphics) {
                clips.add(graphics.getClipBounds());
                super.paintComponent(graphics);
            }
        };
        behind.add(view);
        view.setPaused(true);
        try (Screen screen = new Screen(behind)) {
            screen.await("it is drawn", () -> showsAFreshPainting(screen, view));
            screen.robot.waitForIdle();
            clips.clear();
            run(() -> view.setPaused(false));
            screen.await("it rests", () -> !view.isTicking());
            assertThat(clips).isNotEmpty().allMatch(clip -> clip.width < view.getWidth() / 2);
            screen.await("the screen shows the last frame alone", () -> showsAFreshPainting(screen, view));
        }
    }

    @Test
    void theMouseDragsTheBallThatItIsOverEvenOutOfTheWindow() throws AWTException {
        SceneView view = view(GRABBABLE);
        view.setReducedMotion(true);
        try (Screen screen = new Screen(view)) {
            screen.pointAt(view, 160, 200);
            screen.robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            try {
                screen.pointAt(view, 400, 120);
                screen.await(
                        "it follows",
                        () -> Math.hypot(ball(view).x() - 200, ball(view).y() - 60) < 1);
                screen.pointAt(view, 800, 120);
                screen.await("it is at the wall", () -> Math.abs(ball(view).x() - 300) < 1);
            } finally {
                screen.robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            }
            screen.await("it has let go and stopped", () -> !view.isTicking());
        }
    }

    @Test
    void tabReachesItARingShowsAndKeysThrowTheBall() throws AWTException {
        SceneView view = view(GRABBABLE);
        view.setReducedMotion(true);
        JButton button = new JButton("Before");
        JPanel panel = new JPanel(new GridLayout());
        List.of(button, new SceneView(Scene.preset("gravity-drop")), view).forEach(panel::add);
        view.setPreferredSize(new Dimension(320, 200));
        try (Screen screen = new Screen(panel)) {
            screen.await("the button has the focus", button::isFocusOwner);
            screen.await("it is drawn", () -> showsAFreshPainting(screen, view));
            int plain = read(() -> screen.capture(view).getRGB(300, 2));
            screen.type(KeyEvent.VK_TAB);
            screen.await(
                    "the ring shows",
                    () -> view.isFocusOwner() && screen.capture(view).getRGB(300, 2) != plain);
            screen.type(KeyEvent.VK_RIGHT);
            screen.await("the ball flies", () -> ball(view).x() > 100);
            screen.type(KeyEvent.VK_TAB);
            screen.await("the focus has left", button::isFocusOwner);
        }
    }

    @Test
    void itTicksOnlyWhileItCanBeSeenAndHasSomethingToDo() throws AWTException {
        SceneView view = view(Scene.preset("wall-bounce"));
        JPanel tall = new JPanel();
        tall.add(view);
        tall.setPreferredSize(new Dimension(640, 3000));
        JScrollPane scroller = new JScrollPane(tall);
        scroller.setPreferredSize(new Dimension(700, 300));
        assertThat(view.isTicking()).isFalse();
        try (Screen screen = new Screen(scroller)) {
            List<List<Runnable>> ways = List.of(
                    List.of(() -> view.setPaused(true), () -> view.setPaused(false)),
                    List.of(() -> view.setReducedMotion(true), () -> view.setReducedMotion(false)),
                    List.of(() -> tall.setVisible(false), () -> tall.setVisible(true)),
                    List.of(() -> tall.remove(view), () -> tall.add(view)),
                    List.of(() -> screen.window.setVisible(false), () -> screen.window.setVisible(true)),
                    List.of(
                            () -> scroller.getViewport().setViewPosition(new Point(0, 2000)),
                            () -> scroller.getViewport().setViewPosition(new Point())));
            for (List<Runnable> way : ways) {
                run(way.get(0));
                screen.await("way " + ways.indexOf(way) + " stops it", () -> !view.isTicking());
                double time = read(view::time);
                run(way.get(1));
                screen.await("way " + ways.indexOf(way) + " lets it go on", () -> view.time() > time);
            }
        }
        assertThat(read(view::isTicking)).isFalse();
    }

    @Test
    void aBehaviourThatThrowsPausesIt() throws AWTException {
        List<Throwable> thrown = new CopyOnWriteArrayList<>();
        SceneView view = view(GRABBABLE.withBehaviour(world -> world.push(0, Double.NaN, 0)));
        run(() -> Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> thrown.add(error)));
        try (Screen screen = new Screen(view)) {
            screen.await("it has paused", () -> view.isPaused() && !view.isTicking());
            assertThat(thrown).singleElement().isInstanceOf(IllegalArgumentException.class);
        } finally {
            run(() -> Thread.currentThread().setUncaughtExceptionHandler(null));
        }
    }

    @Test
    void aListenerThatThrowsIsReportedAndCostsNoListenerAnImpact() throws AWTException {
        List<Throwable> thrown = new CopyOnWriteArrayList<>();
        List<Impact> heard = new CopyOnWriteArrayList<>();
        SceneView view = view(Scene.preset("hero"));
        view.onImpact(_ -> {
            throw new IllegalStateException();
        });
        view.onImpact(heard::add);
        run(() -> Thread.currentThread().setUncaughtExceptionHandler((_, error) -> thrown.add(error)));
        try (Screen screen = new Screen(view)) {
            screen.await("the other has heard of each", () -> heard.size() >= 3 && heard.size() == thrown.size());
        } finally {
            run(() -> Thread.currentThread().setUncaughtExceptionHandler(null));
        }
    }

    @Test
    void theJvmEndsOnceTheWindowOfAPlayingSceneIsGone() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "needs a screen, such as xvfb-run's");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process program =
                new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Brief.class.getName()).start();
        try {
            assertThat(program.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(program.errorReader().lines()).noneMatch(line -> line.contains("Exception"));
            assertThat(program.exitValue()).isZero();
        } finally {
            program.destroyForcibly();
        }
    }

    /** A program that closes its window at the first impact. */
    static final class Brief {
        public static void main(String[] args) {
            EventQueue.invokeLater(() -> {
                JFrame window = new JFrame();
                SceneView view = new SceneView(Scene.preset("hero"));
                view.onImpact(impact -> window.dispose());
                window.add(view);
                window.pack();
                window.setVisible(true);
            });
        }
    }

    private static SceneView view(Scene scene) {
        SceneView view = new SceneView(scene);
        view.setPreferredSize(new Dimension(640, 400));
        return view;
    }

    private static Ball ball(SceneView view) {
        return view.balls().get(0);
    }

    private static boolean showsAFreshPainting(Screen screen, SceneView view) {
        BufferedImage fresh = new BufferedImage(view.getWidth(), view.getHeight(), BufferedImage.TYPE_INT_RGB);
        view.print(fresh.createGraphics());
        int[] shown = pixels(screen.capture(view));
        int[] wanted = pixels(fresh);
        Arrays.setAll(shown, i -> Math.abs((shown[i] >> 8 & 0xff) - (wanted[i] >> 8 & 0xff)));
        return Arrays.stream(shown).allMatch(difference -> difference <= 2);
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
