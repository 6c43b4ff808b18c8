package dev.hazumi.examples;

import dev.hazumi.Scene;
import dev.hazumi.desktop.SceneView;
import java.awt.BorderLayout;
import java.awt.Dimension;
import javax.swing.JFrame;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;

/** A window with balls to throw, and a slider that changes their bounce while they fly. */
final class BounceSlider {
    void main() {
        SwingUtilities.invokeLater(() -> {
            SceneView view = new SceneView(Scene.preset("drag-throw").with("count", 4));
            view.setPreferredSize(new Dimension(640, 400));

            JSlider bounce = new JSlider(0, 95, 66);
            bounce.getAccessibleContext().setAccessibleName("Bounce");
            bounce.addChangeListener(_ -> view.retune(view.getScene().with("restitution", bounce.getValue() / 100.0)));

            JFrame window = new JFrame("Throw a ball");
            window.add(view);
            window.add(bounce, BorderLayout.SOUTH);
            window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            window.pack();
            window.setVisible(true);
        });
    }
}
