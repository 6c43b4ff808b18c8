package dev.hazumi.editor.view;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** What the editor reads of the browser's events, of whatever kind. */
interface UiEvent extends JSObject {
    @JSProperty("target")
    El target();

    @JSProperty("key")
    String key();

    @JSProperty("shiftKey")
    boolean shift();

    @JSProperty("ctrlKey")
    boolean control();

    @JSProperty("metaKey")
    boolean meta();

    @JSProperty("altKey")
    boolean alt();

    @JSProperty("clientX")
    double x();

    @JSProperty("clientY")
    double y();

    @JSProperty("pointerId")
    int pointer();

    @JSProperty("timeStamp")
    double millis();

    @JSProperty("defaultPrevented")
    boolean isHandled();

    @JSProperty("dataTransfer")
    Transfer dragged();

    @JSProperty("clipboardData")
    Transfer clipboard();

    void preventDefault();

    /** -1, 0 or 1, for the arrow keys of one axis. */
    default int arrow(String back, String forth) {
        return key().equals("Arrow" + forth) ? 1 : key().equals("Arrow" + back) ? -1 : 0;
    }

    /** What is dragged or on the clipboard. */
    interface Transfer extends JSObject {
        @JSProperty("files")
        JSObject files();

        @JSBody(script = "return this.types.includes('Files');")
        boolean hasFiles();

        void setData(String type, String data);
    }
}
