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

/**
 * What a picture shows around and on its balls. A picture adds items through it from back to front, and then keeps it
 * up to date. This class shows plain balls alone; {@link Extras} may hand out one that shows more.
 */
public class Decor {
    /** A line without thickness still shows this wide, px. */
    public static final double HAIRLINE = 0.5;

    protected final Look look;
    protected final Frame frame;

    public Decor(Look look, Frame frame) {
        this.look = look;
        this.frame = frame;
    }

    /** The drawing of a {@code segment} or {@code circle} obstacle, around its middle. */
    public static Art plainArt(Node obstacle, Look look) {
        Paint paint = new Paint.Color(
                StageKeys.COLOR.in(obstacle).or(Look.INK.in(look.settings)).text());
        Bounds box = Enclosure.block(obstacle).bounds();
        Node end = StageKeys.SEGMENT.in(obstacle).at(0);
        double x = end.numberAt(0) - box.x(0.5);
        double y = end.numberAt(1) - box.y(0.5);
        double stroke = Math.max(HAIRLINE, StageKeys.THICKNESS.numberIn(obstacle));
        Shape shape = end.isOn()
                ? new Shape.Path(new double[] {x, y, -x, -y}, paint, stroke)
                : Shape.Box.circle(box.width() / 2, paint, 0);
        return new Art(box.width() / 2 + HAIRLINE / 2, box.height() / 2 + HAIRLINE / 2, shape);
    }

    /** Adds what lies over the shadows and behind the balls. */
    public void addScenery() {}

    /** Adds a ball, whose usual drawing is {@code art}, with all that lies on it. Returns its body. */
    public Item addBall(int ball, Art art) {
        return frame.add(art, Item.BODY, ball);
    }

    /** Follows each step of a simulation, and comes once before the first. */
    public void afterStep() {}

    /** Whether it would look the same from now on, if the balls stayed where they are. */
    public boolean isSettled() {
        return true;
    }

    /**
     * Places its items once the bodies have their places.
     *
     * @param seconds a loader's clock, or a simulation's age
     * @param blend the share of the last step that has passed
     * @param opacity of the whole scene, in the fade of a restart
     */
    public void draw(Item[] bodies, double seconds, double blend, double opacity) {}
}
