package dev.hazumi.web;

import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.Node;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Lets core read scenes with what JavaScript has built in. It makes no suggestions for mistyped words. */
public class BrowserHost implements Host {
    private final Node presets;

    /** Takes an object that holds the presets by name. */
    public BrowserHost(JSObject presets) {
        this.presets = Json.read(presets);
    }

    /** Checks a scene, with knobs that may be missing. */
    CheckedScene read(Node scene, Node knobs) {
        return SceneReader.read(scene, knobs, this);
    }

    @Override
    public String[] presetNames() {
        String[] names = new String[presets.size()];
        for (int i = 0; i < names.length; i++) {
            names[i] = presets.nameAt(i);
        }
        return names;
    }

    @Override
    public @Nullable Node preset(String name) {
        Node preset = presets.get(name);
        return preset.isOn() ? preset : null;
    }

    @Override
    public boolean isColor(String css) {
        return supportsColor(css);
    }

    @Override
    public String show(Node value) {
        return show(value.kind(), value.number(), value.text());
    }

    @Override
    public String nearest(String word, String[] choices) {
        return "";
    }

    /** Where there is no CSS, nothing is drawn either. */
    @JSBody(params = "css", script = "return !globalThis.CSS || CSS.supports('color', css);")
    private static native boolean supportsColor(String css);

    @JSBody(
            params = {"kind", "number", "text"},
            script = "return '' + [null, number > 0, number, JSON.stringify(text.slice(0, 60)),"
                    + " 'a list', 'an object'][kind];")
    private static native String show(int kind, double number, String text);
}
