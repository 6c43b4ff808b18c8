package dev.hazumi.export.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The templates and the browser modules that the jar carries. */
final class Resources {
    /** Gives a file by its bare name where there is no jar, as in a browser. */
    static @Nullable UnaryOperator<String> elsewhere;

    private Resources() {}

    /** A file beside this class. */
    static String text(String name) {
        if (elsewhere != null) {
            return elsewhere.apply(name.substring(name.lastIndexOf('/') + 1));
        }
        try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** A file of the npm package. */
    static String runtime(String name) {
        return text("/dev/hazumi/export/runtime/".concat(name));
    }

    /** The template with a value in each {{slot}}. It goes through once, so a value that looks like a slot stays. */
    static String fill(String template, Map<String, String> values) {
        String text = text(template.concat(".template"));
        StringBuilder filled = new StringBuilder();
        int from = 0;
        for (int open = text.indexOf("{{"); open >= 0; open = text.indexOf("{{", from)) {
            int close = text.indexOf("}}", open);
            String slot = text.substring(open + 2, close);
            filled.append(text, from, open).append(Objects.requireNonNull(values.get(slot), slot));
            from = close + 2;
        }
        return filled.append(text, from, text.length()).toString();
    }
}
