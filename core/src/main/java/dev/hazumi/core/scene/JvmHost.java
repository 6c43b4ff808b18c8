package dev.hazumi.core.scene;

import dev.hazumi.core.color.CssColor;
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

    /** Control characters come out escaped, so that a message cannot drive the terminal that shows it. */
    @Override
    public String show(Node value) {
        String text = value.text();
        if (value.kind() == Node.TEXT && text.codePointCount(0, text.length()) > LONGEST_QUOTE) {
            return JsonText.line(Node.of(text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…"));
        }
        if (value.kind() >= Node.LIST && !JsonText.fits(value, LONGEST_QUOTE)) {
            return value.kind() == Node.LIST ? "a list" : "an object";
        }
        return JsonText.line(value);
    }

    @Override
    public String nearest(String word, String[] choices) {
        return Spelling.nearest(word, choices);
    }

    @Override
    public String advice(Key key, Node value) {
        return "; " + Advice.on(key, value);
    }
}
