package dev.hazumi.web;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** What the element lends to a {@link Screen}. */
public interface Site extends Brush.Colors {
    @JSProperty
    HTMLCanvasElement getCanvas();

    /** Tells the page of an impact, and returns whether anyone listens. */
    boolean hear(JSObject impact);
}
