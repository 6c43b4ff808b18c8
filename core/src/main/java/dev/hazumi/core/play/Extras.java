package dev.hazumi.core.play;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.parts.Enclosure;
import dev.hazumi.core.parts.Pointers;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Jump;
import dev.hazumi.core.stagger.Loader;

/**
 * The places where features beyond the ten presets' needs plug in. This class is what the small browser module has;
 * everything else uses a subclass with them all, which TeaVM leaves out of a module that never creates it.
 */
public class Extras {
    /** The scene's walls and obstacles. */
    public Enclosure enclosure(Node scene, Bounds view) {
        Enclosure enclosure = new Enclosure(scene, view);
        Node obstacles = StageKeys.OBSTACLES.in(scene);
        for (int i = 0; i < obstacles.size(); i++) {
            Node obstacle = obstacles.at(i);
            if (StageKeys.SEGMENT.isOnIn(obstacle) == StageKeys.CIRCLE.isOnIn(obstacle)) {
                throw new InvalidScene("obstacles[" + i + "]", "give either segment or circle");
            }
            enclosure.add(Enclosure.block(obstacle), obstacle);
        }
        return enclosure;
    }

    /** Whether a click does anything in the scene, beyond grabbing or pushing. */
    public boolean answersClicks(Stage stage) {
        return false;
    }

    /** Adds further parts, which act after the others. */
    public void addParts(SimulatedMotion motion) {}

    /** Has those parts take over from the ones of an earlier motion. */
    public void carryOn(SimulatedMotion motion, SimulatedMotion earlier) {}

    public Loader loader(Node scene) {
        Node settings = Loader.KEY.in(scene);
        return new Loader(settings, new Jump(Jump.KEY.in(settings)), Loader.row(scene));
    }

    /** The decor of a simulation; what it adds at once lies behind the shadows. */
    public Decor decor(SimulatedMotion motion, Look look, Frame frame) {
        return new Decor(look, frame);
    }

    /** The decor of a loader, whose settings are the scene's {@code loader}. */
    public Decor decor(Loader loader, Node settings, Pointers pointers, Look look, Frame frame) {
        return new Decor(look, frame);
    }

    /**
     * Tells a player where the page's solid elements are now.
     *
     * @param boxes eight numbers for each, in scene px: left, top, right, bottom, and the radii of its corners
     *     clockwise from the top left. It keeps the array, which the caller must not change afterwards
     */
    public void setPageObstacles(Player player, double[] boxes) {}

    /** Tells a player how the device is held, in degrees: DeviceOrientationEvent's two, and the screen's angle. */
    public void tilt(Player player, double beta, double gamma, double screenAngle) {}
}
