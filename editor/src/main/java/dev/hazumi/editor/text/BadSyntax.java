package dev.hazumi.editor.text;

import dev.hazumi.core.scene.Limits;
import java.util.Set;

/** Text that is neither JSON nor YAML. */
public final class BadSyntax extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final int offset;

    BadSyntax(int offset, String message) {
        super(message);
        this.offset = offset;
    }

    static void checkDepth(int depth, int offset) {
        if (depth >= Limits.NESTING) {
            throw new BadSyntax(offset, "it is nested more than " + Limits.NESTING + " levels deep");
        }
    }

    static void checkNew(Set<String> seen, String name, int offset) {
        if (!seen.add(name)) {
            throw new BadSyntax(offset, "the key \"" + name + "\" is given twice");
        }
    }
}
