package dev.hazumi.export.read;

import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** The text of a scene. */
final class SceneText {
    private final String label;
    private final byte[] bytes;

    SceneText(String label, byte[] bytes) {
        this.label = label;
        this.bytes = bytes;
    }

    JsonParser parser() {
        return new JsonFactory().createParser(ObjectReadContext.empty(), bytes);
    }

    Node parse() {
        try (JsonParser parser = parser()) {
            parser.nextToken();
            return value(parser);
        } catch (JacksonException error) {
            throw new BadInput(label + ": " + error.getOriginalMessage(), error);
        }
    }

    private static Node value(JsonParser parser) {
        JsonToken token = parser.currentToken();
        if (token == null || token.isScalarValue()) {
            return token == JsonToken.VALUE_STRING
                    ? Node.of(parser.getString())
                    : token == null || token == JsonToken.VALUE_NULL
                            ? Node.NONE
                            : token.isBoolean() ? Node.of(parser.getBooleanValue()) : Node.of(parser.getDoubleValue());
        }
        List<String> names = new ArrayList<>();
        List<Node> items = new ArrayList<>();
        while (!parser.nextToken().isStructEnd()) {
            if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
                names.add(parser.currentName());
            } else {
                items.add(value(parser));
            }
        }
        Node[] values = items.toArray(Node[]::new);
        return token == JsonToken.START_ARRAY ? Node.list(values) : Node.object(names.toArray(String[]::new), values);
    }
}
