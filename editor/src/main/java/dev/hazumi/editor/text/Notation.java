package dev.hazumi.editor.text;

import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Node;
import java.util.ArrayList;

/** Reads and writes a scene's text. What it writes is JSON, which is also YAML. */
public final class Notation {
    /** A changed text, with the outline that was read to check it. */
    public record Rewritten(String text, Outline outline) {}

    /** A value that fits in this many columns stays on one line. */
    private static final int WIDTH = 46;

    public final Numerals numerals;

    public Notation(Numerals numerals) {
        this.numerals = numerals;
    }

    /** Reads JSON with comments or, where it does not start like that, YAML. It throws {@link BadSyntax}. */
    public Outline read(String text) {
        int first = JsonParser.skipBlank(text, 0, new ArrayList<>());
        if (!text.startsWith("{", first)) {
            return new YamlParser(text, numerals).read();
        }
        try {
            return new JsonParser(text, numerals).read();
        } catch (BadSyntax asJson) {
            // With a first key that has no quotes, it may be YAML in braces; otherwise YAML would only blur a slip.
            if (text.startsWith("\"", JsonParser.skipBlank(text, first + 1, new ArrayList<>()))) {
                throw asJson;
            }
            try {
                return new YamlParser(text, numerals).read();
            } catch (BadSyntax asYaml) {
                throw asJson;
            }
        }
    }

    /** A whole document, laid out for reading. */
    public String write(Node scene) {
        return JsonText.pretty(scene, WIDTH, numerals::format);
    }

    /** The text changed to say {@code scene}, keeping its comments and layout wherever the values stay. */
    public Rewritten rewrite(String text, Outline outline, Node scene) {
        try {
            Rewritten patched = outlined(new TextPatch(this, text).apply(outline.root(), scene));
            return Nodes.same(patched.outline().root().value(), scene) ? patched : outlined(write(scene));
        } catch (BadSyntax e) {
            // YAML has layouts, such as an anchor on the changed value, that no local change keeps valid.
            return outlined(write(scene));
        }
    }

    private Rewritten outlined(String text) {
        return new Rewritten(text, read(text));
    }

    /** A value on one line. */
    public String line(Node value) {
        return JsonText.line(value, numerals::format);
    }

    /** A value that starts on a line with this indent. */
    String laidOut(Node value, String indent) {
        String line = line(value);
        boolean fits = value.size() == 0 || indent.length() + line.length() <= WIDTH;
        return fits ? line : write(value).trim().replace("\n", "\n" + indent);
    }

    /** What stands before an item: its key, if it has one. */
    String head(Node parent, int index) {
        return parent.kind() == Node.LIST ? "" : line(Node.of(parent.nameAt(index))) + ": ";
    }
}
