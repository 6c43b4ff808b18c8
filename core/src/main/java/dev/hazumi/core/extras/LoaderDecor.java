package dev.hazumi.core.extras;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.parts.Pointers;
import dev.hazumi.core.play.Shadow;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Loader;

/** A loader's shadows, trails and faces. */
final class LoaderDecor extends FullDecor {
    LoaderDecor(Loader loader, Node settings, Pointers pointers, Look look, Frame frame) {
        super(new Cast(settings, look), look, frame);
        int shadowKind = Look.SHADOW.choiceIn(look.settings);
        if (shadowKind > Look.NO_SHADOW) {
            addShadows(loader, shadowKind);
        }
        if (Look.TRAIL.isOnIn(look.settings)) {
            add(new Trail(cast, look, frame) {
                @Override
                void lookUp(Item body, double ago, double seconds, double blend) {
                    int dot = body.ball;
                    double lift = pointers.autoplay ? loader.profile.lift(loader.frame(dot, seconds - ago)) : 0;
                    x = loader.formation.x[dot] + loader.formation.upX[dot] * lift;
                    y = loader.formation.y[dot] + loader.formation.upY[dot] * lift;
                }
            });
        }
    }

    private void addShadows(Loader loader, int kind) {
        Art art = Look.shadow();
        Item[] shadows = new Item[loader.count];
        for (int i = 0; i < shadows.length; i++) {
            shadows[i] = frame.add(art, Item.SHADOW, i);
        }
        add((dots, seconds, blend, opacity) -> {
            for (Item dot : dots) {
                double floor = loader.formation.y[dot.ball] + loader.height / 2;
                Shadow.place(frame, shadows[dot.ball], kind, dot, dot.scaleX, floor);
            }
        });
    }
}
