package dev.hazumi.export.read;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;

/**
 * The text of a scene, and what it parses to.
 *
 * @param label what messages call it
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and a copy would double a large file.
record SceneText(String label, byte[] bytes, Node root, List<Mistake> duplicates) {
    /** Throws {@link InvalidScene} at a mistake of syntax, or a limit, since nothing after it can be read. */
    static SceneText parse(String label, byte[] bytes) {
        try (JsonParser parser = Syntax.of(label, bytes).parser(bytes)) {
            TreeReader reader = new TreeReader(parser);
            try {
                return new SceneText(label, bytes, reader.document(), reader.duplicates);
            } catch (RuntimeException error) {
                // The YAML library also throws the JDK's own exceptions at some bad input.
                throw Report.of(label, List.of(SyntaxErrors.explain(error, parser)), Node.NONE);
            }
        } catch (JacksonException encoding) {
            Problem problem = new Problem("", "it is not text; save it as UTF-8");
            throw Report.of(label, List.of(new Mistake(problem, 0, 0)), Node.NONE);
        }
    }

    /** One JSON value, or nothing where the text is not one. */
    static Optional<Node> value(byte[] json) {
        try (JsonParser parser = Syntax.JSON.parser(json)) {
            TreeReader reader = new TreeReader(parser);
            return Optional.of(reader.document()).filter(value -> reader.duplicates.isEmpty());
        } catch (JacksonException notJson) {
            return Optional.empty();
        }
    }

    /**
     * Each problem at the line of its key or, where the text lacks that key, of the nearest one around it. The text is
     * parsed again for this, so that a scene without mistakes pays nothing for positions.
     */
    List<Mistake> locate(List<Problem> problems) {
        Map<String, TokenStreamLocation> places = new HashMap<>();
        for (Problem problem : problems) {
            for (String path = problem.path(); !path.isEmpty(); path = parent(path)) {
                places.put(path, TokenStreamLocation.NA);
            }
        }
        find(places);
        List<Mistake> mistakes = new ArrayList<>();
        for (Problem problem : problems) {
            TokenStreamLocation place = TokenStreamLocation.NA;
            for (String path = problem.path(); !path.isEmpty() && place.getLineNr() < 1; path = parent(path)) {
                place = places.getOrDefault(path, place);
            }
            mistakes.add(new Mistake(problem, Math.max(0, place.getLineNr()), Math.max(0, place.getColumnNr())));
        }
        return mistakes;
    }

    private void find(Map<String, TokenStreamLocation> places) {
        int missing = places.size();
        try (JsonParser parser = Syntax.of(label, bytes).parser(bytes)) {
            for (JsonToken token = parser.nextToken(); token != null && missing > 0; token = parser.nextToken()) {
                TokenStreamContext context = parser.streamReadContext();
                if (!token.isStructEnd()) {
                    String path = Mistake.path(token.isStructStart() ? context.getParent() : context);
                    TokenStreamLocation known = places.get(path);
                    if (known == null && !path.isEmpty()) {
                        parser.skipChildren();
                    } else if (known != null && known.getLineNr() < 1) {
                        places.put(path, parser.currentTokenLocation());
                        missing--;
                    }
                }
            }
        }
    }

    private static String parent(String path) {
        return path.substring(0, Math.max(0, Math.max(path.lastIndexOf('.'), path.lastIndexOf('['))));
    }
}
