package dev.hazumi.core.scene;

import dev.hazumi.core.color.CssColor;
import java.math.BigDecimal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The host on the JVM, with every preset, and suggestions for mistyped words. */
public final class JvmHost implements Host {
    public static final JvmHost INSTANCE = new JvmHost();

    private static final int LONGEST_QUOTE = 60;

    private JvmHost() {}

    @Override
    public String[] presetNames() {
        return PresetFiles.names();
    }

    @Override
    public @Nullable Node preset(String name) {
        return PresetFiles.read(name);
    }

    @Override
    public boolean isColor(String css) {
        return CssColor.isValid(css);
    }

    @Override
    public String show(Node value) {
        return switch (value.kind()) {
            case Node.NUMBER -> show(value.number());
            case Node.BOOLEAN -> String.valueOf(value.isOn());
            case Node.TEXT -> quote(value.text());
            default -> "null";
        };
    }

    @Override
    public String nearest(String word, String[] choices) {
        return Spelling.nearest(word, choices);
    }

    private static String show(double number) {
        boolean plain = number == 0 || (Math.abs(number) >= 1e-6 && Math.abs(number) < 1e21);
        return plain
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : Double.toString(number).replace(".0E", "E").replace('E', 'e');
    }

    /** Control characters are escaped, so that a message cannot drive the terminal that shows it. */
    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().limit(LONGEST_QUOTE).forEach(point -> {
            if (Character.isISOControl(point)) {
                quoted.append(String.format(Locale.ROOT, "\\u%04x", point));
            } else {
                quoted.appendCodePoint(point);
            }
        });
        return quoted.append(text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "…\"" : "\"")
                .toString();
    }
}
