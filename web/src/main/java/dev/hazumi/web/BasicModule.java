package dev.hazumi.web;

import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The entry point of hazumi.js: what the ten basic presets need. It refuses any scene that needs more. */
public final class BasicModule {
    private BasicModule() {}

    /** Faces and trails do not change the motion, so they are left out rather than refused. */
    @JSExport
    public static Run simulate(JSObject presets, JSObject scene, JSObject knobs) {
        Node written = Json.read(scene);
        Node entries = BallKeys.BALLS.in(written);
        if (entries.kind() == Node.LIST) {
            Node[] plain = new Node[entries.size()];
            for (int i = 0; i < plain.length; i++) {
                plain[i] = faceless(entries.at(i));
            }
            written = written.with("balls", Node.list(plain));
        }
        if (written.get("look").isOn()) {
            written = written.with("look", written.get("look").without("trail"));
        }
        return new Run(Motion.of(new BasicHost(presets).read(written, Json.read(knobs)), new Extras()));
    }

    @JSExport
    public static Screen open(JSObject presets, JSObject scene, JSObject knobs, Site site) {
        return new Screen(new BasicHost(presets), scene, knobs, new Extras(), site, new Brush(site.getColor()));
    }

    private static Node faceless(Node entry) {
        return entry.without("label")
                .without("labels")
                .without("image")
                .without("images")
                .without("face");
    }

    private static final class BasicHost extends BrowserHost {
        BasicHost(JSObject presets) {
            super(presets);
        }

        @Override
        CheckedScene read(Node scene, Node knobs) {
            CheckedScene checked = super.read(scene, knobs);
            if (checked.needsExtras()) {
                throw new InvalidScene("", "this needs hazumi-full.js");
            }
            return checked;
        }
    }
}
