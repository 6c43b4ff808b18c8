package dev.hazumi.web;

import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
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

    private static Node withoutLooks(Node scene) {
        Node entries = BallKeys.BALLS.in(scene);
        Node[] plain = new Node[entries.size()];
        for (int i = 0; i < plain.length; i++) {
            plain[i] = entries.at(i).without("label").without("image");
        }
        return scene.without("look").with("balls", Node.list(plain));
    }
}
