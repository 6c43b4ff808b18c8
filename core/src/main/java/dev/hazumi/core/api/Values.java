package dev.hazumi.core.api;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns Java's numbers, strings, lists and maps into nodes, and back. */
public final class Values {
    private Values() {}

    /** A deep copy of a value that stands at {@code path}. */
    public static Node toNode(Object value, String path) {
        return PlayableScene.checking(() -> toNode(value, path, 0));
    }

    /** An unmodifiable value. Whole numbers are Integers, so that a JSON library writes them as a person would. */
    public static Object toJava(Node node) {
        return switch (node.kind()) {
            case Node.BOOLEAN -> node.isOn();
            case Node.NUMBER -> number(node.number());
            case Node.TEXT -> node.text();
            case Node.LIST ->
                IntStream.range(0, node.size())
                        .mapToObj(i -> toJava(node.at(i)))
                        .toList();
            default -> toMap(node);
        };
    }

    static Map<String, Object> toMap(Node object) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < object.size(); i++) {
            if (object.at(i).kind() != Node.NULL) {
                map.put(object.nameAt(i), toJava(object.at(i)));
            }
        }
        return Collections.unmodifiableMap(map);
    }

    private static Object number(double number) {
        if (Double.compare(number, (int) number) == 0) {
            return (int) number;
        }
        return number;
    }

    private static Node toNode(@Nullable Object value, String path, int depth) {
        if (depth > Limits.NESTING) {
            throw new InvalidScene(path, "nested more than " + Limits.NESTING + " levels deep");
        }
        return switch (value) {
            case null -> Node.NONE;
            // 0.82f means 0.82, which widening would turn into 0.8199999928.
            case Float single -> Node.of(Double.parseDouble(single.toString()));
            case Number number -> Node.of(number.doubleValue());
            case Boolean flag -> Node.of(flag);
            case CharSequence text -> Node.of(text.toString());
            case List<?> list -> items(list.toArray(), path, depth);
            case Map<?, ?> map -> keys(map, path, depth);
            case Object array
            when array.getClass().isArray() -> {
                Object[] items = new Object[Array.getLength(array)];
                Arrays.setAll(items, i -> Array.get(array, i));
                yield items(items, path, depth);
            }
            default ->
                throw new InvalidScene(
                        path,
                        "expected a number, boolean, string, list or map, not a "
                                + value.getClass().getName());
        };
    }

    private static Node items(Object[] values, String path, int depth) {
        Node[] items = new Node[values.length];
        Arrays.setAll(items, i -> toNode(values[i], path + "[" + i + "]", depth + 1));
        return Node.list(items);
    }

    private static Node keys(Map<?, ?> map, String path, int depth) {
        String[] names = new String[map.size()];
        Node[] values = new Node[names.length];
        int at = 0;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            names[at] = String.valueOf(entry.getKey());
            values[at] = toNode(entry.getValue(), path.isEmpty() ? names[at] : path + "." + names[at], depth + 1);
            at++;
        }
        return Node.object(names, values);
    }
}
