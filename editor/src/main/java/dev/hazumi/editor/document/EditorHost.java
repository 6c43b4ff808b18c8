package dev.hazumi.editor.document;

import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.text.Notation;
import org.jspecify.annotations.Nullable;

/** Reads scenes in the page with the presets, colours and suggestions of the command line. */
public final class EditorHost implements Host {
    private static final int LONGEST_QUOTE = 60;

    private final Notation notation;

    public EditorHost(Notation notation) {
        this.notation = notation;
    }

    @Override
    public String[] presetNames() {
        return JvmHost.INSTANCE.presetNames();
    }

    @Override
    public @Nullable Node preset(String name) {
        return JvmHost.INSTANCE.preset(name);
    }

    @Override
    public boolean isColor(String css) {
        return JvmHost.INSTANCE.isColor(css);
    }

    @Override
    public String show(Node value) {
        boolean isLong = value.text().length() > LONGEST_QUOTE;
        return notation.line(isLong ? Node.of(value.text().substring(0, LONGEST_QUOTE) + "…") : value);
    }

    @Override
    public String nearest(String word, String[] choices) {
        return JvmHost.INSTANCE.nearest(word, choices);
    }
}
