package dev.hazumi.web;

import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The entry point of hazumi.js: what the ten basic presets need. */
public final class BasicModule {
    private BasicModule() {}

    /** Refuses a scene whose motion this module would get wrong. */
    @JSExport
    public static Run simulate(JSObject presets, JSObject scene, JSObject knobs) {
        CheckedScene checked = new BrowserHost(presets).read(scene, knobs);
        if (checked.needsExtras()
                && SceneReader.read(withoutLooks(checked.root()), checked.host())
                        .needsExtras()) {
            throw new InvalidScene("", "this scene needs hazumi-full.js");
        }
        return new Run(Motion.of(checked, new Extras()));
    }

    /** Returns null where the scene needs the full module. */
    @JSExport
    public static @Nullable Screen open(JSObject presets, JSObject scene, JSObject knobs, Site site, JSObject images) {
        CheckedScene checked = new BasicHost(presets).readIfPlayable(scene, knobs);
        return checked == null ? null : new Screen(checked, new Extras(), site, new Brush(site.getColor()));
    }

    private static final class BasicHost extends BrowserHost {
        BasicHost(JSObject presets) {
            super(presets);
        }

        @Override
        @Nullable CheckedScene readIfPlayable(JSObject scene, JSObject knobs) {
            Node name = Json.read(scene).get("preset");
            if (name.isOn() && preset(name.text()) == null) {
                return null;
            }
            CheckedScene checked = read(scene, knobs);
            return checked.needsExtras() ? null : checked;
        }
    }

    private static Node withoutLooks(Node scene) {
        Node entries = BallKeys.BALLS.in(scene);
        Node[] plain = new Node[entries.size()];
        for (int i = 0; i < plain.length; i++) {
            plain[i] = entries.at(i).without("label").without("image");
        }
        return scene.without("look").with("balls", Node.list(plain));
    }
}
