package dev.hazumi.core.scene;

import org.jspecify.annotations.Nullable;

/** What reading a scene needs from the platform. A browser has these built in, and they are large in Java. */
public interface Host {
    String[] presetNames();

    @Nullable
    Node preset(String name);

    boolean isColor(String css);

    /** A flag, number or text as JSON writes it, shortened where it is long. */
    String show(Node value);

    /** The choice most like a mistyped word, or an empty string where the host makes no suggestions. */
    String nearest(String word, String[] choices);
}
