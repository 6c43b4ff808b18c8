package dev.hazumi.web;

import dev.hazumi.core.play.Extras;
import dev.hazumi.core.scene.PlayKeys;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** A screen that also knows of the page's elements and of the device's tilt. */
public final class FullScreen extends Screen {
    private final Extras extras;

    FullScreen(BrowserHost host, JSObject scene, JSObject knobs, Extras extras, Site site, CanvasPainter painter) {
        super(host, scene, knobs, extras, site, painter);
        this.extras = extras;
    }

    /** The CSS selector of the elements that are solid, or an empty string. */
    @JSExport
    public String selector() {
        return PlayKeys.SELECTOR.in(PlayKeys.PAGE.in(player.scene().root())).text();
    }

    /** Takes what {@link Extras#setPageObstacles} does, in shares of the canvas's width from its top left corner. */
    @JSExport
    public void setObstacles(double[] boxes) {
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = boxes[i] * view().width() + (i % 8 > 3 ? 0 : i % 2 == 0 ? view().left() : view().top());
        }
        extras.setPageObstacles(player, boxes);
    }

    @JSExport
    public boolean tilts() {
        return PlayKeys.TILT.isOnIn(player.scene().root());
    }

    @JSExport
    public void tilt(double beta, double gamma, double screenAngle) {
        extras.tilt(player, beta, gamma, screenAngle);
    }
}
