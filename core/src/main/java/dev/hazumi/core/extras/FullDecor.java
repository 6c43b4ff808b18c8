package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.play.Decor;
import java.util.Arrays;

/** Faces, and the layers that other features add, as one decor. */
class FullDecor extends Decor {
    final Cast cast;

    private final Faces faces;
    private Layer[] layers;

    FullDecor(Cast cast, Look look, Frame frame) {
        super(look, frame);
        this.cast = cast;
        faces = new Faces(cast, look, frame);
        layers = new Layer[] {faces};
    }

    final void add(Layer layer) {
        layers = Arrays.copyOf(layers, layers.length + 1);
        layers[layers.length - 1] = layer;
    }

    @Override
    public Item addBall(int ball, Art art) {
        return faces.add(ball, art);
    }

    @Override
    public void afterStep() {
        for (Layer layer : layers) {
            layer.afterStep();
        }
        cast.isNew = false;
    }

    @Override
    public boolean isSettled() {
        for (Layer layer : layers) {
            if (!layer.isSettled()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void draw(Item[] bodies, double seconds, double blend, double opacity) {
        for (Layer layer : layers) {
            layer.draw(bodies, seconds, blend, opacity);
        }
    }
}
