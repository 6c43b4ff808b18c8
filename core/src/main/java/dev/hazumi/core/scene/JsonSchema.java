package dev.hazumi.core.scene;

/** The scene format as a JSON Schema, in draft 7, which is the one that every editor reads. */
public final class JsonSchema {
    private JsonSchema() {}

    /** Rules that span several keys, and whether a colour is one, are beyond it. */
    public static Node of(Key format, String[] presetNames) {
        Node properties = properties(format);
        return Node.EMPTY_OBJECT
                .with("$schema", Node.of("http://json-schema.org/draft-07/schema#"))
                .with("description", Node.of("A Hazumi scene."))
                .with("type", Node.of("object"))
                .with(
                        "properties",
                        properties.with("preset", properties.get("preset").with("enum", texts(presetNames))))
                .with("additionalProperties", Node.of(false));
    }

    private static Node describe(Key key) {
        Node schema =
                key.help().isEmpty() ? Node.EMPTY_OBJECT : Node.EMPTY_OBJECT.with("description", Node.of(key.help()));
        schema = constrained(schema, key);
        return key.fallback().kind() == Node.NULL ? schema : schema.with("default", key.fallback());
    }

    private static Node constrained(Node schema, Key key) {
        return switch (key.type) {
            case Key.FLAG -> typed(schema, "boolean");
            case Key.NUMBER, Key.WHOLE ->
                typed(schema, key.type == Key.WHOLE ? "integer" : "number")
                        .with("minimum", Node.of(key.min))
                        .with("maximum", Node.of(key.max));
            case Key.TEXT -> typed(schema, "string").with("maxLength", Node.of(key.max));
            case Key.COLOR ->
                typed(schema, "string").with("examples", texts("tomato", "#3f9bff", "light-dark(#222, #eee)"));
            case Key.CHOICE -> typed(schema, "string").with("enum", texts(key.childNames()));
            case Key.LIST ->
                typed(schema, "array")
                        .with("minItems", Node.of(key.min))
                        .with("maxItems", Node.of(key.max))
                        .with("items", items(key));
            case Key.GROUP ->
                schema.with("type", key.name.isEmpty() ? Node.of("object") : texts("object", "boolean"))
                        .with("properties", properties(key))
                        .with("additionalProperties", Node.of(false));
            case Key.MAP ->
                typed(schema, "object")
                        .with("maxProperties", Node.of(key.max))
                        .with("additionalProperties", describe(key.child(0)));
            default -> schema;
        };
    }

    private static Node items(Key list) {
        Node even = describe(list.item(0));
        return list.isEasing() ? Node.list(even, describe(list.item(1)), even, describe(list.item(1))) : even;
    }

    private static Node properties(Key group) {
        Node[] schemas = new Node[group.childCount()];
        for (int i = 0; i < schemas.length; i++) {
            schemas[i] = describe(group.child(i));
        }
        return Node.object(group.childNames(), schemas);
    }

    private static Node typed(Node schema, String type) {
        return schema.with("type", Node.of(type));
    }

    private static Node texts(String... texts) {
        Node[] items = new Node[texts.length];
        for (int i = 0; i < items.length; i++) {
            items[i] = Node.of(texts[i]);
        }
        return Node.list(items);
    }
}
