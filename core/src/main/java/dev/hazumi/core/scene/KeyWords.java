package dev.hazumi.core.scene;

/** Says in words what a key takes. */
public final class KeyWords {
    private KeyWords() {}

    /** Such as "0 to 1" or "flat, soft, glossy". */
    public static String range(Key key) {
        return switch (key.type) {
            case Key.FLAG -> "true or false";
            case Key.NUMBER -> span(key);
            case Key.WHOLE -> span(key) + ", whole";
            case Key.TEXT -> "text, up to " + JsonText.number(key.max) + " characters";
            case Key.COLOR -> "a CSS colour";
            case Key.CHOICE -> String.join(", ", key.childNames());
            case Key.LIST -> list(key);
            case Key.GROUP -> key.name.isEmpty() ? "an object" : "an object, true or false";
            case Key.MAP -> "an object of up to " + JsonText.number(key.max) + " names";
            default -> "any value";
        };
    }

    private static String list(Key key) {
        Key item = key.child(0);
        if (key.isEasing()) {
            return "the 4 numbers of a CSS cubic-bezier()";
        }
        return switch (item.type) {
            case Key.NUMBER, Key.WHOLE -> span(key) + " numbers, each " + range(item);
            case Key.GROUP -> "a list of " + span(key) + " objects";
            case Key.COLOR -> "a list of " + span(key) + " CSS colours";
            default -> "a list of " + span(key) + ", each " + range(item);
        };
    }

    private static String span(Key key) {
        String max = JsonText.number(key.max);
        return key.min == key.max ? max : JsonText.number(key.min) + " to " + max;
    }
}
