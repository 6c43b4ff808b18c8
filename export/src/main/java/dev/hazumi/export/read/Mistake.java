package dev.hazumi.export.read;

import dev.hazumi.core.scene.Problem;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;

/** A problem with its place in a file. Lines and columns count from 1, and 0 is unknown. */
record Mistake(Problem problem, int line, int column) {
    /** At the parser's current key. */
    static Mistake at(JsonParser parser, String message) {
        TokenStreamLocation place = parser.currentTokenLocation();
        Problem problem = new Problem(path(parser.streamReadContext()), message);
        return new Mistake(problem, place.getLineNr(), place.getColumnNr());
    }

    /** The key path of the value that is being read in this list or object. */
    static String path(TokenStreamContext context) {
        if (context.inRoot()) {
            return "";
        }
        String parent = path(context.getParent());
        if (context.inArray()) {
            return parent + "[" + context.getCurrentIndex() + "]";
        }
        return parent.isEmpty() ? context.currentName() : parent + "." + context.currentName();
    }
}
