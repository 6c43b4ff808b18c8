package dev.hazumi.core.scene;

/** What reading a scene needs from the platform. A browser has these built in, and they are large in Java. */
public interface Host {
    /** The preset of this name, or {@link Node#NONE}. */
    Node preset(String name);

    boolean isColor(String css);

    /** Where the mistakes of one reading go. */
    Mistakes mistakes();

    /** What a setting means for this key, where the host's users type settings without quotes. */
    default Node meaning(Key key, Node setting) {
        return setting;
    }
}
