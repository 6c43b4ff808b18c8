package dev.hazumi.web;

import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.play.Motion;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The entry point of hazumi-full.js: every feature. */
public final class FullModule {
    private FullModule() {}

    @JSExport
    public static Run simulate(JSObject presets, JSObject scene, JSObject knobs) {
        return new Run(Motion.of(new BrowserHost(presets, "").read(scene, knobs), new AllExtras()));
    }

    @JSExport
    public static FullScreen open(
            JSObject presets, JSObject scene, JSObject knobs, Site site, FaceBrush.Images images) {
        CanvasPainter painter = new CrowdPainter(site.getCanvas(), new FaceBrush(site, images));
        return new FullScreen(new BrowserHost(presets, ""), scene, knobs, new AllExtras(), site, painter);
    }
}
