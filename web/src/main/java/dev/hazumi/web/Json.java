package dev.hazumi.web;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Carries JSON values between JavaScript and core. */
public final class Json {
    private Json() {}

    /**
     * Reads a value as JSON.stringify would: a key whose value is undefined is not there.
     *
     * @throws InvalidScene where it is nested too deeply or contains itself
     */
    public static Node read(JSObject value) {
        return read(value, 0);
    }

    public static JSObject write(Node node) {
        int kind = node.kind();
        JSObject value = shell(kind, node.number(), node.text());
        for (int i = 0; i < node.size(); i++) {
            put(value, kind == Node.LIST ? "" + i : node.nameAt(i), write(node.at(i)));
        }
        return value;
    }

    private static Node read(JSObject value, int depth) {
        if (depth > Limits.NESTING) {
            throw new InvalidScene("", "it is nested more than " + Limits.NESTING + " levels deep");
        }
        int kind = kind(value);
        if (kind < Node.LIST) {
            return kind == Node.NULL
                    ? Node.NONE
                    : kind == Node.TEXT
                            ? Node.of(text(value))
                            : kind == Node.NUMBER ? Node.of(number(value)) : Node.of(number(value) > 0);
        }
        JSObject keys = keys(value);
        String[] names = new String[length(keys)];
        Node[] items = new Node[names.length];
        for (int i = 0; i < items.length; i++) {
            names[i] = text(at(keys, i));
            items[i] = read(get(value, names[i]), depth + 1);
        }
        return kind == Node.OBJECT ? Node.object(names, items) : Node.list(items);
    }

    /** The number of one of {@link Node}'s kinds. */
    @JSBody(
            params = "value",
            script = "return value == null ? 0 : Array.isArray(value) ? 4"
                    + " : ['boolean', 'number', 'string', 0, 'object'].indexOf(typeof value) + 1;")
    private static native int kind(JSObject value);

    @JSBody(params = "value", script = "return value;")
    private static native String text(JSObject value);

    @JSBody(params = "value", script = "return +value;")
    private static native double number(JSObject value);

    @JSBody(params = "value", script = "return Object.keys(value).filter(key => value[key] !== undefined);")
    private static native JSObject keys(JSObject value);

    @JSBody(params = "list", script = "return list.length;")
    private static native int length(JSObject list);

    @JSBody(
            params = {"list", "index"},
            script = "return list[index];")
    private static native JSObject at(JSObject list, int index);

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    private static native JSObject get(JSObject object, String key);

    @JSBody(
            params = {"kind", "number", "text"},
            script = "return [null, number > 0, number, text, [], {}][kind];")
    private static native JSObject shell(int kind, double number, String text);

    /** An assignment would treat the key __proto__ specially. */
    @JSBody(
            params = {"object", "key", "value"},
            script = "Object.defineProperty(object, key,"
                    + " {value: value, enumerable: true, writable: true, configurable: true});")
    private static native void put(JSObject object, String key, JSObject value);
}
