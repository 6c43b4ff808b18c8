package dev.hazumi.core.scene;

import org.jspecify.annotations.Nullable;

/** What reading a scene needs from the platform. A browser has these built in, and they are large in Java. */
public interface Host {
    String[] presetNames();

    @Nullable
    Node preset(String name);

    boolean isColor(String css);

    /** A value as JSON writes it, shortened or only named where it is long. */
    String show(Node value);

    /** The choice most like a mistyped word, or an empty string where the host makes no suggestions. */
    String nearest(String word, String[] choices);

    /** What to write in place of a value of the wrong kind, starting with "; ", or an empty string. */
    default String advice(Key key, Node value) {
        return "";
    }
}
