package dev.hazumi.export.read;

import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads what --set is given. */
final class Settings {
    /** What a number, list, object or quoted text starts with. Any other value is read without loading a parser. */
    private static final String JSON_STARTS = "0123456789+-.[{\"";

    private Settings() {}

    /** Where a name comes twice the last counts, in its own turn. */
    static Node of(List<String> pairs) {
        Node settings = Node.EMPTY_OBJECT;
        for (String pair : pairs) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw new BadInput(
                        "--set takes KNOB=VALUE, such as count=30; got " + JvmHost.INSTANCE.show(Node.of(pair)));
            }
            String name = pair.substring(0, equals).strip();
            settings = settings.without(name).with(name, value(pair.substring(equals + 1)));
        }
        return settings;
    }

    private static Node value(String typed) {
        String text = typed.strip();
        Node value = Node.of(typed);
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            value = Node.of(Boolean.parseBoolean(text));
        } else if (!text.isEmpty() && JSON_STARTS.indexOf(text.charAt(0)) >= 0) {
            value = SceneText.value(text.getBytes(StandardCharsets.UTF_8)).orElse(value);
        }
        return value.typedAs(typed);
    }
}
