package dev.hazumi.editor.view;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLImageElement;

/** The asynchronous and reflective parts of the browser, which browser.js provides. */
public interface Browser extends JSObject {
    @JSFunctor
    interface Task extends JSObject {
        void run();
    }

    @JSFunctor
    interface OnValue extends JSObject {
        void accept(JSObject value);
    }

    @JSFunctor
    interface OnNumber extends JSObject {
        void accept(double number);
    }

    /** A status of 0 means that the server did not answer. */
    @JSFunctor
    interface OnReply extends JSObject {
        void accept(int status, String body);
    }

    /** An export's end: a blob's URL with its size and, if it is text, its text; or a message and no URL. */
    @JSFunctor
    interface OnFile extends JSObject {
        void accept(String url, double bytes, String text);
    }

    /** Something under way. */
    interface Job extends JSObject {
        /** Stops it, and frees what it has made. */
        void cancel();
    }

    double now();

    void nextFrame(OnNumber callback);

    /** Runs a task after the frame, behind any input. */
    void soon(Task task);

    void later(Task task, int millis);

    boolean matches(String mediaQuery);

    void watch(String mediaQuery, Task changed);

    /** A colour as a canvas takes it, with var() and light-dark() resolved on an element. */
    String resolveColor(JSObject element, String css);

    /** The image at a data URL; {@code loaded} runs when one that was not there has arrived. */
    HTMLImageElement image(String dataUrl, Task loaded);

    /** An image that is on the stage: its {@code aspect}, and a {@code png} of this width. */
    JSObject describeImage(String dataUrl, int width);

    double textWidth(String font, String text);

    /** Reads files into an object with {@code images} (data URLs), and a scene's {@code text} or an {@code error}. */
    void readFiles(JSObject files, OnValue done);

    /** What this tab stored or, with {@code anyTab}, failing that what the last one did; or null. */
    JSObject recall(String key, boolean anyTab);

    /** Returns whether there was room. */
    boolean store(String key, JSObject value);

    String fragment();

    void clearFragment();

    /** The page's address, without its fragment. */
    String address();

    void copyText(String text, Task done, Task refused);

    void request(String method, String path, String revision, String body, OnReply reply);

    Job exportOnServer(JSObject request, String scene, String type, OnNumber progress, OnFile done);

    Job exportInWorker(JSObject request, String type, OnNumber progress, OnFile done);

    Job exportText(String text, String type, OnFile done);

    Job exportCanvas(JSObject canvas, OnFile done);

    /** Shows a style sheet with its markup in a frame that runs no script. */
    void previewCss(JSObject frame, String css, String markup);
}
