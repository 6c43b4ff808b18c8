package dev.hazumi.bench;

import dev.hazumi.Ball;
import dev.hazumi.Balls;
import dev.hazumi.Scene;
import dev.hazumi.Simulation;
import dev.hazumi.desktop.SceneView;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import tools.jackson.databind.node.ObjectNode;

/**
 * Times a frame of the Swing component, step and paint, into a back buffer of 1280 by 800 px. The baseline is what a
 * program would do by hand on the same simulation: clear, then fill one shaded circle a ball, with no shadow or squash.
 */
final class Swing {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 800;
    private static final int WARM_UP = 150;
    private static final int FRAMES = 200;

    private Swing() {}

    static List<ObjectNode> all() {
        return List.of(
                measure("gravity-drop", Scene.preset("gravity-drop")),
                measure("hero", Scene.preset("hero")),
                measure(
                        "gas-5k",
                        Scene.builder()
                                .size(WIDTH, HEIGHT)
                                .add(Balls.group(5000)
                                        .radius(4)
                                        .restitution(1)
                                        .friction(0)
                                        .set("speed", 100))
                                .build()));
    }

    private static ObjectNode measure(String name, Scene scene) {
        BufferedImage buffer = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Runnable component = component(scene, buffer);
        Runnable baseline = byHand(scene, buffer);
        double[] ours = new double[WARM_UP + FRAMES];
        double[] theirs = new double[ours.length];
        // In turn, so that both meet the same noise.
        for (int i = 0; i < ours.length; i++) {
            ours[i] = millis(component);
            theirs[i] = millis(baseline);
        }
        return Programs.row()
                .put("scene", name)
                .put("ms", mean(ours))
                .put("baseline ms", mean(theirs))
                .put("ratio", mean(theirs) / mean(ours));
    }

    /** Paints just what the view asks Swing to repaint. */
    private static Runnable component(Scene scene, BufferedImage buffer) {
        SceneView view = new SceneView(scene);
        view.setSize(WIDTH, HEIGHT);
        Rectangle dirty = new Rectangle();
        RepaintManager.setCurrentManager(new RepaintManager() {
            @Override
            public void addDirtyRegion(JComponent component, int x, int y, int width, int height) {
                dirty.add(new Rectangle(x, y, width, height));
            }
        });
        return () -> {
            dirty.setSize(-1, -1);
            view.seek(view.time() + Simulation.STEP);
            if (!dirty.isEmpty()) {
                Graphics2D graphics = buffer.createGraphics();
                graphics.setClip(dirty);
                view.paint(graphics);
                graphics.dispose();
            }
        };
    }

    private static Runnable byHand(Scene scene, BufferedImage buffer) {
        Simulation simulation = new Simulation(scene);
        float[] stops = {0, 1};
        Color[] colors = {Color.PINK, Color.RED};
        return () -> {
            simulation.step();
            Graphics2D graphics = buffer.createGraphics();
            graphics.fillRect(0, 0, WIDTH, HEIGHT);
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.scale(WIDTH / scene.width(), HEIGHT / scene.height());
            for (Ball ball : simulation.balls()) {
                double radius = ball.radius();
                Point2D light = new Point2D.Double(ball.x() - radius / 3, ball.y() - radius / 3);
                graphics.setPaint(new RadialGradientPaint(light, (float) (1.5 * radius), stops, colors));
                graphics.fill(new Ellipse2D.Double(ball.x() - radius, ball.y() - radius, 2 * radius, 2 * radius));
            }
            graphics.dispose();
        };
    }

    private static double millis(Runnable frame) {
        long start = System.nanoTime();
        frame.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static double mean(double[] times) {
        return Arrays.stream(times).skip(WARM_UP).average().orElseThrow();
    }
}
