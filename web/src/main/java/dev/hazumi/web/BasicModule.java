package dev.hazumi.web;

import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.SmallModule;
import dev.hazumi.core.scene.CheckedScene;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The entry point of hazumi.js: what the ten basic presets need. It refuses any scene that needs more. */
public final class BasicModule {
    private BasicModule() {}

    @JSExport
    public static Run simulate(JSObject presets, JSObject scene, JSObject knobs) {
        return new Run(Motion.of(new BasicHost(presets).read(scene, knobs), new Extras()));
    }

    @JSExport
    public static Screen open(JSObject presets, JSObject scene, JSObject knobs, Site site) {
        CanvasPainter painter = new CanvasPainter(site.getCanvas(), new Brush(site));
        return new Screen(new BasicHost(presets), scene, knobs, new Extras(), site, painter);
    }

    private static final class BasicHost extends BrowserHost {
        /** A scene that only becomes a crowd during play is drawn here, more slowly, rather than started again. */
        private double mostBalls = SmallModule.MOST_BALLS;

        BasicHost(JSObject presets) {
            super(presets, ", or it needs hazumi-full.js");
        }

        @Override
        CheckedScene drawable(CheckedScene scene) {
            if (!SmallModule.draws(scene.root(), mostBalls)) {
                add("", "it needs hazumi-full.js");
            }
            mostBalls = Double.POSITIVE_INFINITY;
            return scene;
        }
    }
}
