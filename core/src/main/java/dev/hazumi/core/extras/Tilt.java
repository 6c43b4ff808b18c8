package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import dev.hazumi.core.scene.StageKeys;
import org.jspecify.annotations.Nullable;

/** Which way is down on the screen of a device, as far as its sensors have told. */
final class Tilt {
    /** A change of less than this share of gravity, about a degree, is a sensor's noise or a hand's tremor. */
    private static final double NOISE = 0.02;
    /** In px/s², for a scene without gravity of its own. */
    private static final double STRENGTH = 900;

    private static final double DEGREE = Math.PI / 180;

    /** Gravity's shadow on the screen, of length 0 for a device that lies flat and 1 for one that stands upright. */
    private @Nullable Point down;

    /** Takes in angles in degrees, of which any may be NaN, and returns whether they change anything. */
    boolean set(double beta, double gamma, double screenAngle) {
        // Along the device's own width and height, and then along the screen's.
        Point now = new Point(Portable.cos(beta * DEGREE) * Portable.sin(gamma * DEGREE), Portable.sin(beta * DEGREE))
                .turnedAbout(new Point(0, 0), -screenAngle * DEGREE);
        boolean changes = down == null ? !Double.isNaN(now.x()) : now.distanceTo(down) > NOISE;
        if (changes) {
            down = now;
        }
        return changes;
    }

    void apply(Stage stage) {
        Node settings = PlayKeys.TILT.in(stage.scene);
        if (down != null && settings.isOn()) {
            double own = Point.of(StageKeys.GRAVITY.in(stage.scene)).distanceTo(new Point(0, 0));
            double strength = PlayKeys.STRENGTH.numberIn(settings, own > 0 ? own : STRENGTH);
            stage.world.setGravity(strength * down.x(), strength * down.y());
        }
    }
}
