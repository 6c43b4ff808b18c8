package dev.hazumi.core.extras;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;

/** Keys of which a scene may give only one. */
final class Rivals {
    private Rivals() {}

    /** The key that the settings at this path give or, where they give none, the first. */
    static Key chosen(Node settings, String path, Key... keys) {
        Key chosen = keys[0];
        for (Key key : keys) {
            if (key != chosen && key.isOnIn(settings)) {
                if (chosen.isOnIn(settings)) {
                    throw new InvalidScene(path + "." + key.name, "give either " + chosen.name + " or " + key.name);
                }
                chosen = key;
            }
        }
        return chosen;
    }
}
