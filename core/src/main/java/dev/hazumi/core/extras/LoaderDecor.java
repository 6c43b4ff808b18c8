package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.parts.Pointers;
import dev.hazumi.core.play.Shadow;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Formation;
import dev.hazumi.core.stagger.Loader;

/** A loader's shadows, trails and faces. */
final class LoaderDecor extends FullDecor {
    private final Loader loader;
    private final Node settings;
    private final Pointers pointers;

    LoaderDecor(Loader loader, Node settings, Pointers pointers, Look look, Frame frame) {
        super(look, frame);
        this.loader = loader;
        this.settings = settings;
        this.pointers = pointers;
        int kind = Look.SHADOW.choiceIn(look.settings);
        Art art = Look.shadow();
        for (int i = 0; kind > Look.NO_SHADOW && i < loader.count; i++) {
            Item shadow = frame.add(art, Item.SHADOW, i);
            double floor = loader.formation.y[i] + loader.height / 2;
            add((dots, seconds, blend, opacity) ->
                    Shadow.place(frame, shadow, kind, dots[shadow.ball], dots[shadow.ball].scaleX, floor));
        }
        Trail.add(this, loader.count);
    }

    @Override
    Node entry(int dot) {
        return settings;
    }

    @Override
    int indexInEntry(int dot) {
        return dot;
    }

    @Override
    void recall(int dot, double ago, double seconds, double blend) {
        Formation places = loader.formation;
        double lift = pointers.autoplay ? loader.profile.lift(loader.frame(dot, seconds - ago)) : 0;
        x = places.x[dot] + places.upX[dot] * lift;
        y = places.y[dot] + places.upY[dot] * lift;
    }
}
