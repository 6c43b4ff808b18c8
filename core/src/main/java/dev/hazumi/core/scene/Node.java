package dev.hazumi.core.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable JSON value. Each host parses text its own way and hands core one of these. */
public final class Node {
    // Kinds are ints because an enum would add TeaVM's Enum class to the browser module.
    public static final int NULL = 0;
    public static final int BOOLEAN = 1;
    public static final int NUMBER = 2;
    public static final int TEXT = 3;
    public static final int LIST = 4;
    public static final int OBJECT = 5;

    private static final String[] NO_NAMES = {};
    private static final Node[] NO_ITEMS = {};

    /** JSON's null, and what a missing value reads as: NaN, false, no text and no items. */
    public static final Node NONE = new Node(NULL, Double.NaN, "", NO_NAMES, NO_ITEMS);

    public static final Node EMPTY_OBJECT = object(NO_NAMES);

    private final int kind;
    private final double number;
    private final String text;
    private final String[] names;
    private final Node[] items;

    private Node(int kind, double number, String text, String[] names, Node[] items) {
        this.kind = kind;
        this.number = number;
        this.text = text;
        this.names = names;
        this.items = items;
    }

    public static Node of(double number) {
        return new Node(NUMBER, number, "", NO_NAMES, NO_ITEMS);
    }

    public static Node of(boolean flag) {
        return new Node(BOOLEAN, flag ? 1 : 0, "", NO_NAMES, NO_ITEMS);
    }

    public static Node of(String text) {
        return new Node(TEXT, Double.NaN, text, NO_NAMES, NO_ITEMS);
    }

    /** Keeps the array, which the caller must not change afterwards. */
    public static Node list(Node... items) {
        return new Node(LIST, Double.NaN, "", NO_NAMES, items);
    }

    /** Keeps both arrays, which the caller must not change afterwards. */
    public static Node object(String[] names, Node... values) {
        return new Node(OBJECT, Double.NaN, "", names, values);
    }

    public static Node numbers(double... numbers) {
        Node[] items = new Node[numbers.length];
        for (int i = 0; i < items.length; i++) {
            items[i] = of(numbers[i]);
        }
        return list(items);
    }

    /** This value with the text that it was typed as, which a key that takes text reads in its place. */
    public Node typedAs(String typed) {
        return kind == TEXT ? this : new Node(kind, number, typed, names, items);
    }

    public int kind() {
        return kind;
    }

    public double number() {
        return number;
    }

    public String text() {
        return text;
    }

    /** False for null and false, true for every other value. */
    public boolean isOn() {
        return kind > BOOLEAN || number == 1;
    }

    /** How many items a list has, or how many keys an object has. */
    public int size() {
        return items.length;
    }

    /** What a key's range limits: a number itself, or the length of a text, a list or an object. */
    public double extent() {
        return kind < TEXT ? number : kind == TEXT ? text.length() : items.length;
    }

    public Node at(int index) {
        return index < items.length ? items[index] : NONE;
    }

    public double numberAt(int index) {
        return at(index).number;
    }

    public String nameAt(int index) {
        return names[index];
    }

    public Node get(String name) {
        return at(indexOf(name));
    }

    /** This value, or {@code fallback} where it is null or missing. */
    public Node or(Node fallback) {
        return kind == NULL ? fallback : this;
    }

    /** An object with this one's keys, and {@code name} set. Any other kind counts as an empty object. */
    public Node with(String name, Node value) {
        if (kind != OBJECT) {
            return EMPTY_OBJECT.with(name, value);
        }
        int index = indexOf(name);
        return object(replaced(names, index, name), replaced(items, index, value));
    }

    /** This list with one item replaced or, at {@code size()}, appended. */
    public Node with(int index, Node value) {
        return list(replaced(items, index, value));
    }

    /** This list without one item, or this object without one key. */
    public Node without(int index) {
        return new Node(kind, number, text, kind == OBJECT ? removed(names, index) : names, removed(items, index));
    }

    /** This object without the key, whether or not it has it. */
    public Node without(String name) {
        int index = indexOf(name);
        return index < items.length ? without(index) : this;
    }

    private int indexOf(String name) {
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) {
                return i;
            }
        }
        return items.length;
    }

    private static <T extends @Nullable Object> T[] replaced(T[] values, int index, T value) {
        T[] copy = Arrays.copyOf(values, Math.max(values.length, index + 1));
        copy[index] = value;
        return copy;
    }

    private static <T extends @Nullable Object> T[] removed(T[] values, int index) {
        T[] copy = Arrays.copyOf(values, values.length - 1);
        System.arraycopy(values, index + 1, copy, index, copy.length - index);
        return copy;
    }
}
