package dev.hazumi.core.scene;

/**
 * Words what is wrong with a scene. {@link JvmHost} collects every mistake, with advice. The browser modules have
 * no room for that: they throw the first, and so need none of the default methods.
 */
public interface Mistakes {
    void add(String path, String message);

    /** A value of the wrong kind, or text that is no colour or choice. */
    void wrong(String path, Key key, Node value);

    /** A number, or the length of a text, list or object, that is outside its key's range. */
    void outside(String path, Key key, Node value);

    /** A name that neither {@code group} nor the object of {@code knobs} has. */
    void unknownKey(String path, String name, Key group, Node knobs);

    void unknownPreset(Node name);

    /** Looks for knobs that could never be turned. Without this, they are refused when they are turned. */
    default void checkKnobs(Key format, Node scene) {}

    default int count() {
        return 0;
    }

    default void throwIfAny() {}
}
