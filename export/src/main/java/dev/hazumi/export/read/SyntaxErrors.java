package dev.hazumi.export.read;

import dev.hazumi.core.scene.Problem;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Objects;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;

/** Rewords the parsers' complaints, which speak of their own classes and options, for whoever wrote the file. */
final class SyntaxErrors {
    private static final String ENCODING = "it is not UTF-8 text; save it as UTF-8";
    private static final int LONGEST = 200;

    private SyntaxErrors() {}

    static Mistake explain(RuntimeException error, JsonParser parser) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof MarkedYamlEngineException yaml) {
                return ofYaml(yaml);
            }
            if (cause instanceof ReaderException reader && reader.getCodePoint() != 0) {
                return mistake(
                        "YAML does not allow the control character U+%04X".formatted(reader.getCodePoint()), 0, 0);
            }
            if (cause instanceof CharacterCodingException || cause instanceof ReaderException) {
                return mistake(ENCODING, 0, 0);
            }
        }
        TokenStreamLocation place = parser.currentLocation();
        String message = Objects.requireNonNullElse(error.getMessage(), "it cannot be read");
        if (error instanceof JacksonException jackson) {
            place = Objects.requireNonNullElse(jackson.getLocation(), place);
            message = jackson.getOriginalMessage();
        }
        return mistake(
                reworded(message, parser instanceof YamlTokens ? Syntax.YAML : Syntax.JSON),
                place.getLineNr(),
                place.getColumnNr());
    }

    private static Mistake ofYaml(MarkedYamlEngineException error) {
        String context = error.getContext() == null || error.getContext().isEmpty() ? "" : error.getContext() + ", ";
        String message = "not valid YAML: " + context + error.getProblem();
        Mark mark = error.getProblemMark().orElse(null);
        if (mark == null) {
            return mistake(message, 0, 0);
        }
        if (Arrays.stream(mark.getBuffer()).anyMatch(point -> point != ' ' && Character.isSpaceChar(point))) {
            message += "; replace the no-break or full-width spaces near here by plain ones";
        }
        return mistake(message, mark.getLine() + 1, mark.getColumn() + 1);
    }

    private static String reworded(String message, Syntax syntax) {
        if (message.contains("Invalid UTF-")) {
            return ENCODING + ", with plain spaces and straight quotes between its values";
        }
        // TreeReader's own messages start in lower case.
        if (!Character.isUpperCase(message.charAt(0))) {
            return message;
        }
        String plain = message.replaceAll(" \\([^()]* at \\[Source: .*?]\\)", "")
                .replaceAll(", from `[^`]*`|(?s)(: enable `| \\(consider enabling).*", "")
                .replaceAll(" \\(code \\d+[^)]*\\)", "");
        String hint = plain.startsWith("Unrecognized token") ? "; text needs double quotes" : "";
        if (plain.matches("(?s).*[‘’“”].*")) {
            return "not valid JSON: use straight quotes, not curly ones";
        }
        return "not valid " + syntax + ": " + Character.toLowerCase(plain.charAt(0)) + plain.substring(1) + hint;
    }

    private static Mistake mistake(String message, int line, int column) {
        String shown = message.length() > LONGEST ? message.substring(0, LONGEST) + "…" : message;
        String hint = message.contains("'`'") ? "; remove the ``` lines around the scene" : "";
        return new Mistake(new Problem("", shown + hint), Math.max(0, line), Math.max(1, column));
    }
}
