package dev.hazumi.core.scene;

import dev.hazumi.core.color.CssColor;

/** The host on the JVM, with every preset, and suggestions for mistyped words. */
public final class JvmHost implements Host {
    public static final JvmHost INSTANCE = new JvmHost();

    private static final int LONGEST_QUOTE = 60;

    private JvmHost() {}

    public String[] presetNames() {
        return PresetFiles.names();
    }

    @Override
    public Node preset(String name) {
        Node preset = PresetFiles.read(name);
        return preset == null ? Node.NONE : preset;
    }

    @Override
    public boolean isColor(String css) {
        return CssColor.isValid(css);
    }

    /**
     * A value as JSON writes it, shortened or only named where it is long. Control characters come out escaped, so that
     * a message cannot drive the terminal that shows it.
     */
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
    public Mistakes mistakes() {
        return new MistakeList();
    }

    /** A key that takes text gets what was typed, even where that looks like a number. */
    @Override
    public Node meaning(Key key, Node setting) {
        return key.kind() == Node.TEXT && !setting.text().isEmpty() ? Node.of(setting.text()) : setting;
    }
}
