package dev.hazumi.web;

import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Mistakes;
import dev.hazumi.core.scene.Node;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Lets core read scenes with what JavaScript has built in. It stops at the first mistake, and gives no advice. */
class BrowserHost implements Host, Mistakes {
    private final JSObject presets;

    /** What it adds to the message for a name that it does not know. */
    private final String otherwise;

    /** Takes an object that holds the presets by name. */
    BrowserHost(JSObject presets, String otherwise) {
        this.presets = presets;
        this.otherwise = otherwise;
    }

    /** Checks a scene, with knobs that may be missing. */
    final CheckedScene read(JSObject scene, JSObject knobs) {
        return SceneReader.read(Json.read(scene), Json.read(knobs), this);
    }

    /** Refuses a scene that this module cannot draw. */
    CheckedScene drawable(CheckedScene scene) {
        return scene;
    }

    @Override
    public Node preset(String name) {
        return Json.read(own(presets, name));
    }

    @Override
    public boolean isColor(String css) {
        return supportsColor(css);
    }

    @Override
    public Mistakes mistakes() {
        return this;
    }

    @Override
    public void add(String path, String message) {
        throw new InvalidScene(path, message);
    }

    @Override
    public void wrong(String path, Key key, Node value) {
        add(path, "expected " + key.expected() + ", got " + show(value));
    }

    @Override
    public void outside(String path, Key key, Node value) {
        add(path, (value.kind() == Node.NUMBER ? "" : "a length of ") + outside(value.extent(), key.min, key.max));
    }

    @Override
    public void unknownKey(String path, String name, Key group, Node knobs) {
        add(path, "unknown key" + otherwise);
    }

    @Override
    public void unknownPreset(Node name) {
        add("preset", "unknown preset " + show(name) + otherwise);
    }

    private static String show(Node value) {
        return show(value.kind(), value.number(), value.text());
    }

    @JSBody(
            params = {"object", "name"},
            script = "return Object.hasOwn(object, name) ? object[name] : null;")
    private static native JSObject own(JSObject object, String name);

    /** Where there is no CSS, nothing is drawn either. */
    @JSBody(params = "css", script = "return !globalThis.CSS || CSS.supports('color', css);")
    private static native boolean supportsColor(String css);

    @JSBody(
            params = {"kind", "number", "text"},
            script = "return '' + [null, number > 0, number, JSON.stringify(text.slice(0, 60)),"
                    + " 'a list', 'an object'][kind];")
    private static native String show(int kind, double number, String text);

    @JSBody(
            params = {"number", "min", "max"},
            script = "return number + ' is outside ' + min + ' to ' + max;")
    private static native String outside(double number, double min, double max);
}
