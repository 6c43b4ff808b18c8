package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.look.Wardrobe;
import dev.hazumi.core.play.Decor;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** Faces, trails and the layers of other features, for the balls of a simulation or the dots of a loader. */
abstract class FullDecor extends Decor {
    // The ball that was last recalled.
    double x;
    double y;
    double angle;

    /** Empty where nothing but the balls moves. */
    final List<Layer> layers = new ArrayList<>();

    private final Wardrobe wardrobe;
    private final Faces faces;

    FullDecor(Look look, Frame frame) {
        super(look, frame);
        wardrobe = new Wardrobe(look, 1);
        faces = new Faces(this);
    }

    /** The settings that a ball comes from. */
    abstract Node entry(int ball);

    abstract int indexInEntry(int ball);

    /** Sets {@link #x}, {@link #y} and {@link #angle} to a ball's, {@code ago} seconds before what is being drawn. */
    abstract void recall(int ball, double ago, double seconds, double blend);

    final String color(int ball) {
        return wardrobe.outfit(BallKeys.COLOR.in(entry(ball)).text(), ball).color();
    }

    final void add(Layer layer) {
        layers.add(layer);
    }

    @Override
    public Item addBall(int ball, Art art) {
        return faces.add(ball, art);
    }

    @Override
    public void draw(Item[] bodies, double seconds, double blend, double opacity) {
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i).draw(bodies, seconds, blend, opacity);
        }
    }
}
