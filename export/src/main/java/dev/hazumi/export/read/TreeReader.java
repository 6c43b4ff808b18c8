package dev.hazumi.export.read;

import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;

/** Builds a node from a parser's tokens, and stops as soon as they pass a limit. */
final class TreeReader {
    private static final String MERGE_KEY = "<<";

    /** Keys that were given twice. The first value counts, so that the other mistakes can be found too. */
    final List<Mistake> duplicates = new ArrayList<>();

    private final JsonParser parser;
    private final Map<String, Anchored> anchors = new HashMap<>();
    /** The names of the last object at each depth: a long list of like objects shares one array. */
    private final String[][] lastNames = new String[Limits.NESTING][];

    private int values;
    private int deepest;

    /** A value with a YAML anchor, and what it adds to a file wherever an alias repeats it. */
    private record Anchored(Node node, int values, int levels) {}

    TreeReader(JsonParser parser) {
        this.parser = parser;
    }

    /** The one value that the text holds. */
    Node document() {
        require(parser.nextToken() != null, "there is no scene in it; the least one is {}");
        Node root = value(0);
        // A YAML file may end on a "---" line, which opens an empty document.
        JsonToken next = parser.nextToken();
        if (next == JsonToken.VALUE_NULL && parser instanceof YamlTokens) {
            next = parser.nextToken();
        }
        require(next == null, "more follows the scene's end; a file holds one scene");
        return root;
    }

    private Node value(int depth) {
        if (!(parser instanceof YamlTokens yaml)) {
            return plainValue(depth);
        }
        String anchor = yaml.anchor();
        if (anchor == null) {
            return plainValue(depth);
        }
        if (yaml.isCurrentAlias()) {
            Anchored anchored = anchors.get(anchor);
            if (anchored == null) {
                throw refusal("the alias *" + anchor + " has no finished anchor &" + anchor + " before it");
            }
            count(anchored.values, depth + anchored.levels);
            return anchored.node;
        }
        int valuesBefore = values;
        int deepestBefore = deepest;
        deepest = depth;
        Node node = plainValue(depth);
        anchors.put(anchor, new Anchored(node, values - valuesBefore, deepest - depth));
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node plainValue(int depth) {
        JsonToken token = parser.currentToken();
        count(1, token.isStructStart() ? depth + 1 : depth);
        return switch (token) {
            case START_OBJECT -> object(depth);
            case START_ARRAY -> list(depth);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Node.of(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> Node.of(token == JsonToken.VALUE_TRUE);
            case VALUE_NULL -> Node.NONE;
            default -> Node.of(parser.getString());
        };
    }

    private Node list(int depth) {
        List<Node> items = new ArrayList<>(4);
        while (next() != JsonToken.END_ARRAY) {
            require(items.size() < Limits.BALLS, "a list is over the limit of " + Limits.BALLS + " items");
            items.add(value(depth + 1));
        }
        return Node.list(items.toArray(new Node[0]));
    }

    private Node object(int depth) {
        Map<String, Node> entries = new LinkedHashMap<>();
        @Nullable Node merged = null;
        while (next() != JsonToken.END_OBJECT) {
            String name = parser.currentName();
            boolean merges = name.equals(MERGE_KEY) && parser instanceof YamlTokens;
            if ((merges ? merged != null : entries.containsKey(name)) && duplicates.size() < Limits.PROBLEMS) {
                duplicates.add(Mistake.at(parser, "this key is given twice; keep one of the two"));
            }
            next();
            Node value = value(depth + 1);
            if (merges) {
                merged = value;
            } else {
                put(entries, name, value);
            }
        }
        if (merged != null) {
            merge(entries, merged.kind() == Node.LIST ? merged : Node.list(merged));
        }
        String[] names = entries.keySet().toArray(new String[0]);
        if (!Arrays.equals(names, lastNames[depth])) {
            lastNames[depth] = names;
        }
        return Node.object(lastNames[depth], entries.values().toArray(new Node[0]));
    }

    /** YAML's "<<" supplies the keys that the object lacks. */
    private void merge(Map<String, Node> entries, Node sources) {
        for (int i = 0; i < sources.size(); i++) {
            Node source = sources.at(i);
            require(source.kind() == Node.OBJECT, "<< merges an object, or a list of them");
            for (int k = 0; k < source.size(); k++) {
                put(entries, source.nameAt(k), source.at(k));
            }
        }
    }

    private void put(Map<String, Node> entries, String name, Node value) {
        entries.putIfAbsent(name, value);
        require(entries.size() <= FileLimits.KEYS, "an object is over the limit of " + FileLimits.KEYS + " keys");
    }

    private void count(int more, int levels) {
        values += more;
        deepest = Math.max(deepest, levels);
        require(levels <= Limits.NESTING, "it is nested more than " + Limits.NESTING + " levels deep");
        require(
                values <= FileLimits.VALUES,
                "it is over the limit of " + FileLimits.VALUES + " values, counting what aliases repeat");
    }

    private JsonToken next() {
        JsonToken token = parser.nextToken();
        require(token != null, "it ends in the middle of a value");
        return token;
    }

    private void require(boolean holds, String message) {
        if (!holds) {
            throw refusal(message);
        }
    }

    private StreamReadException refusal(String message) {
        return new StreamReadException(parser, message, parser.currentTokenLocation());
    }
}
