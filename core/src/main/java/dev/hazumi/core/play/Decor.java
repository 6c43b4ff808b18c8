package dev.hazumi.core.play;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;

/**
 * What a picture shows around and on its balls. A picture adds items through it from back to front, and then keeps it
 * up to date. This class shows plain balls alone; {@link Extras} may hand out one that shows more.
 */
public class Decor {
    public final Look look;
    public final Frame frame;

    public Decor(Look look, Frame frame) {
        this.look = look;
        this.frame = frame;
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
