package dev.hazumi.core.scene;

import java.util.Objects;

/**
 * A knob as a person sees it.
 *
 * @param path the first key path that it sets
 * @param key the type and the choices of that key, with the knob's own range
 * @param value what the scene has there, or the default; {@code Node.NONE} where that depends on other keys
 */
public record Knob(String name, String path, Key key, Node value, String about) {
    /** The knobs of a checked scene, in its own order. */
    public static Knob[] all(Key format, Node scene) {
        Node knobs = Knobs.KEY.in(scene);
        Knob[] all = new Knob[knobs.size()];
        for (int i = 0; i < all.length; i++) {
            Node knob = knobs.at(i);
            String text = Knobs.SETS.in(knob).at(0).text();
            KeyPath path = new KeyPath(format, text);
            Key key = Objects.requireNonNull(path.end().key);
            String about = Knobs.ABOUT.in(knob).or(Node.of(key.help())).text();
            all[i] = new Knob(knobs.nameAt(i), text, Knobs.narrowed(key, knob), path.read(scene), about);
        }
        return all;
    }
}
