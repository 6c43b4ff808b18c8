package dev.hazumi.core.play;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.parts.Enclosure;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.Jump;
import dev.hazumi.core.stagger.Loader;

/**
 * The places where features beyond the ten presets' needs plug in. This class is what the small browser module has;
 * everything else uses a subclass with them all, which TeaVM leaves out of a module that never creates it.
 */
public class Extras {
    /** Adds the solids of one entry of {@code obstacles}. */
    public void addObstacle(Node obstacle, Enclosure enclosure) {
        enclosure.add(Enclosure.block(obstacle), obstacle);
    }

    /** Adds the items that show one entry of {@code obstacles}. */
    public void drawObstacle(Node obstacle, Look look, Frame frame) {
        Paint paint = new Paint.Color(
                StageKeys.COLOR.in(obstacle).or(Look.INK.in(look.settings)).text());
        Bounds box = Enclosure.block(obstacle).bounds();
        Node end = StageKeys.SEGMENT.in(obstacle).at(0);
        double x = end.numberAt(0) - box.x(0.5);
        double y = end.numberAt(1) - box.y(0.5);
        // A bar without thickness still shows as a hairline.
        double stroke = Math.max(0.5, StageKeys.THICKNESS.numberIn(obstacle));
        Shape shape = end.isOn()
                ? new Shape.Path(new double[] {x, y, -x, -y}, paint, stroke)
                : Shape.Box.circle(box.width() / 2, paint, 0);
        Art art = new Art(box.width() / 2 + 0.25, box.height() / 2 + 0.25, shape);
        frame.place(frame.add(art, Item.SCENERY, -1), box.x(0.5), box.y(0.5), 1, 1, 0, 0, 1);
    }

    /** Adds further parts, which act after the others. */
    public void addParts(SimulatedMotion motion) {}

    public Loader loader(Node scene) {
        Node settings = Loader.KEY.in(scene);
        return new Loader(settings, new Jump(Jump.KEY.in(settings)), Loader.row(scene));
    }
}
