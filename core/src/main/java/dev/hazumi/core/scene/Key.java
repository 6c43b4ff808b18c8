package dev.hazumi.core.scene;

/**
 * The one description of a scene key: its type, range, default and help. The checks, the JSON Schema, the reference
 * page and the studio's controls all derive from it, and the engine reads values through it.
 */
public final class Key {
    public static final int FLAG = 0;
    public static final int NUMBER = 1;
    public static final int WHOLE = 2;
    /** Any text of at most {@code max} characters. */
    public static final int TEXT = 3;
    /** A CSS colour. */
    public static final int COLOR = 4;
    /** The name of one of the children. */
    public static final int CHOICE = 5;
    /** From {@code min} to {@code max} items, each as the only child describes. */
    public static final int LIST = 6;
    /** An object with the children as its keys; {@code true} stands for all defaults and {@code false} for off. */
    public static final int GROUP = 7;
    /** An object with any names, each value as the only child describes. */
    public static final int MAP = 8;
    /** Any value; what it must be depends on the key that it is put in. */
    public static final int ANY = 9;

    // For each type, the kind of its values, and what a message calls them.
    private static final int[] KINDS = {
        Node.BOOLEAN,
        Node.NUMBER,
        Node.NUMBER,
        Node.TEXT,
        Node.TEXT,
        Node.TEXT,
        Node.LIST,
        Node.OBJECT,
        Node.OBJECT,
        Node.NULL
    };
    private static final String[] EXPECTED = {
        "true or false",
        "a number",
        "a whole number",
        "text",
        "a CSS colour",
        "one of its choices",
        "a list",
        "an object",
        "an object"
    };

    public final String name;
    public final int type;
    // The range of a value's extent.
    public final double min;
    public final double max;

    private final Key[] children;
    private Node fallback = Node.NONE;
    private String help = "";
    private boolean extra;
    private boolean easing;

    private Key(String name, int type, double min, double max, Key... children) {
        this.name = name;
        this.type = type;
        this.min = min;
        this.max = max;
        this.children = children;
    }

    /** A key of one of the types without a range of their own, whose extent is only held within reason. */
    public static Key of(String name, int type, Key... children) {
        return new Key(name, type, 0, Limits.TEXT, children);
    }

    public static Key flag(String name, boolean fallback) {
        return of(name, FLAG).or(Node.of(fallback));
    }

    /** A number whose default depends on other keys; it reads as NaN when missing. */
    public static Key number(String name, double min, double max) {
        return new Key(name, NUMBER, min, max);
    }

    public static Key number(String name, double min, double max, double fallback) {
        return number(name, min, max).or(Node.of(fallback));
    }

    public static Key whole(String name, double min, double max, double fallback) {
        return new Key(name, WHOLE, min, max).or(Node.of(fallback));
    }

    public static Key text(String name, int longest) {
        return new Key(name, TEXT, 0, longest);
    }

    /** One of the named options, the first by default. */
    public static Key choice(String name, Key... options) {
        return of(name, CHOICE, options).or(Node.of(options[0].name));
    }

    public static Key option(String name) {
        return of(name, ANY);
    }

    public static Key list(String name, int fewest, int most, Key item) {
        return new Key(name, LIST, fewest, most, item);
    }

    /** A list of exactly {@code length} numbers. */
    public static Key numbers(String name, int length, double min, double max) {
        return list(name, length, length, number("", min, max));
    }

    public static Key group(String name, Key... keys) {
        return of(name, GROUP, keys);
    }

    public static Key map(String name, int most, Key value) {
        return new Key(name, MAP, 0, most, value);
    }

    /** Sets the default. Like the three methods below, it is only for where the key is declared. */
    public Key or(Node value) {
        fallback = value;
        return this;
    }

    /** Sets the one-line description. The browser modules are built without these calls. */
    public Key help(String text) {
        help = text;
        return this;
    }

    /** Marks a key that only the full browser module can play. */
    public Key extra() {
        extra = true;
        return this;
    }

    /** Marks a list of four numbers as those of a CSS cubic-bezier(). */
    public Key asEasing() {
        easing = true;
        return this;
    }

    /** A key for a number like this one's, in another range. */
    Key within(double least, double most) {
        return new Key("", type, least, most);
    }

    /** The kind of {@link Node} that it takes. */
    int kind() {
        return KINDS[type];
    }

    /** What it takes, in a few words. */
    public String expected() {
        return EXPECTED[type];
    }

    public boolean isEasing() {
        return easing;
    }

    public String help() {
        return help;
    }

    public boolean isExtra() {
        return extra;
    }

    public Node fallback() {
        return fallback;
    }

    public int childCount() {
        return children.length;
    }

    public Key child(int index) {
        return children[index];
    }

    /** What a list takes at this place. An easing's first and third numbers are shares of its time. */
    Key item(int index) {
        return easing && index % 2 == 0 ? number("", 0, 1) : children[0];
    }

    public String[] childNames() {
        String[] names = new String[children.length];
        for (int i = 0; i < names.length; i++) {
            names[i] = children[i].name;
        }
        return names;
    }

    /** The position of the child with this name, or -1. */
    public int indexOf(String childName) {
        int index = children.length - 1;
        while (index >= 0 && !children[index].name.equals(childName)) {
            index--;
        }
        return index;
    }

    /** This key's value in {@code parent}, or its default. */
    public Node in(Node parent) {
        return parent.get(name).or(fallback);
    }

    public double numberIn(Node parent) {
        return in(parent).number();
    }

    /** This key's number in {@code parent}, or {@code derived} where it has none. */
    public double numberIn(Node parent, double derived) {
        Node value = in(parent);
        return value.isOn() ? value.number() : derived;
    }

    public int wholeIn(Node parent) {
        return (int) numberIn(parent);
    }

    public boolean isOnIn(Node parent) {
        return in(parent).isOn();
    }

    /** The position of the chosen option among this choice's options. */
    public int choiceIn(Node parent) {
        return indexOf(in(parent).text());
    }
}
