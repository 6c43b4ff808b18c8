package dev.hazumi.core.extras;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.parts.Pointers;
import dev.hazumi.core.parts.Stage;
import dev.hazumi.core.play.Decor;
import dev.hazumi.core.play.Extras;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Loader;

/** Every feature: what the JVM and the full browser module play with. */
public class AllExtras extends Extras {
    @Override
    public Decor decor(Stage stage, Look look, Frame frame) {
        return new FullDecor(new Cast(stage, look), look, frame);
    }

    @Override
    public Decor decor(Loader loader, Node settings, Pointers pointers, Look look, Frame frame) {
        return new FullDecor(new Cast(settings, look), look, frame);
    }
}
