package dev.hazumi.core.extras;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.PlayKeys;
import dev.hazumi.core.scene.StageKeys;

/** Which way is down on the screen of a device, as far as its sensors have told. */
final class Tilt {
    /** A change of less than this share of gravity, about a degree, is a sensor's noise or a hand's tremor. */
    private static final double NOISE = 0.02;
    /** In px/s², for a scene without gravity of its own. */
    private static final double STRENGTH = 900;

    private static final double DEGREE = Math.PI / 180;

    private boolean known;
    // Gravity's shadow on the screen, of length 0 for a device that lies flat and 1 for one that stands upright.
    private double downX;
    private double downY;

    /** Takes in angles in degrees, and returns whether they change anything. */
    boolean set(double beta, double gamma, double screenAngle) {
        // Along the device's own width and height.
        double right = Portable.cos(beta * DEGREE) * Portable.sin(gamma * DEGREE);
        double down = Portable.sin(beta * DEGREE);
        double cos = Portable.cos(screenAngle * DEGREE);
        double sin = Portable.sin(screenAngle * DEGREE);
        double x = right * cos + down * sin;
        double y = down * cos - right * sin;
        boolean changes = Portable.length(x, y) < 2 && (!known || Portable.length(x - downX, y - downY) > NOISE);
        if (changes) {
            known = true;
            downX = x;
            downY = y;
        }
        return changes;
    }

    void apply(Stage stage) {
        Node settings = PlayKeys.TILT.in(stage.scene);
        if (known && settings.isOn()) {
            Node gravity = StageKeys.GRAVITY.in(stage.scene);
            double own = Portable.length(gravity.numberAt(0), gravity.numberAt(1));
            double strength = PlayKeys.STRENGTH.numberIn(settings, own > 0 ? own : STRENGTH);
            stage.world.setGravity(strength * downX, strength * downY);
        }
    }
}
