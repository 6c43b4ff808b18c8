package dev.hazumi.editor.document;

import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.MistakeList;
import dev.hazumi.core.scene.Mistakes;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.text.Notation;

/** Reads scenes in the page with the presets, colours and suggestions of the command line. */
public final class EditorHost implements Host {
    private static final int LONGEST_QUOTE = 60;

    private final Notation notation;

    public EditorHost(Notation notation) {
        this.notation = notation;
    }

    @Override
    public Node preset(String name) {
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
    public Mistakes mistakes() {
        return new MistakeList(this, (key, value) -> "");
    }
}
