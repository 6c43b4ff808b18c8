package dev.hazumi.export.read;

import dev.hazumi.core.scene.Problem;
import java.nio.charset.CharacterCodingException;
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
                Mark mark = yaml.getProblemMark().orElse(null);
                String context = yaml.getContext() == null || yaml.getContext().isEmpty() ? "" : yaml.getContext() + ", ";
                return mistake("not valid YAML: " + context + yaml.getProblem(), mark == null ? 0 : mark.getLine() + 1, mark == null ? 0 : mark.getColumn() + 1);
            }
            if (cause instanceof ReaderException reader && reader.getCodePoint() != 0) {
                return mistake("YAML does not allow the control character U+%04X".formatted(reader.getCodePoint()), 0, 0);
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
        return mistake(reworded(message), place.getLineNr(), place.getColumnNr());
    }

    private static String reworded(String message) {
        if (message.contains("Invalid UTF-")) {
            return ENCODING + ", with plain spaces and straight quotes between its values";
        }
        // TreeReader's own messages start in lower case.
        if (!Character.isUpperCase(message.charAt(0))) {
            return message;
        }
        String plain = message.replaceAll(" \\([^()]* at \\[Source: .*?]\\)", "")
                .replaceAll("(?s)(: enable `|, from `| \\(consider enabling).*", "")
                .replaceAll(" \\(code \\d+[^)]*\\)", "");
        String hint = plain.startsWith("Unrecognized token") ? "; text needs double quotes" : "";
        if (plain.matches("(?s).*[‘’“”].*")) {
            return "not valid JSON: use straight quotes, not curly ones";
        }
        return "not valid JSON: " + Character.toLowerCase(plain.charAt(0)) + plain.substring(1) + hint;
    }

    private static Mistake mistake(String message, int line, int column) {
        String shown = message.length() > LONGEST ? message.substring(0, LONGEST) + "…" : message;
        return new Mistake(new Problem("", shown), Math.max(0, line), Math.max(0, column));
    }
}
