package dev.hazumi.editor.document;

import dev.hazumi.editor.text.BadSyntax;
import dev.hazumi.editor.text.Highlight;
import dev.hazumi.editor.text.Notation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the page knows of the scene file that the studio was started on. Texts here have their images folded. */
public final class OpenedFile {
    public final String name;

    /** The file as it was when the draft last agreed with it, and the server's name for that state. */
    public String base;

    public String revision;

    /** A later state of the file, which the draft has not taken because it has changes of its own. */
    private @Nullable String rival;

    private String rivalRevision = "";

    public OpenedFile(String name, String base, String revision) {
        this.name = name;
        this.base = base;
        this.revision = revision;
    }

    public boolean isSaved(Draft draft) {
        return draft.text().equals(base) && rival == null;
    }

    public boolean isInConflict() {
        return rival != null;
    }

    /** The latest state that the page has seen. */
    public String seenRevision() {
        return rival == null ? revision : rivalRevision;
    }

    /** Follows the file, unless that would lose changes made here. Returns whether the draft changed. */
    public boolean changedOnDisk(Draft draft, String text, String newRevision) {
        String folded = draft.folds.fold(text);
        boolean follows = draft.text().equals(base) && !folded.equals(base);
        rival = folded;
        rivalRevision = newRevision;
        if (follows) {
            takeTheirs(draft);
        } else if (folded.equals(base) || folded.equals(draft.text())) {
            keepMine();
        }
        return follows;
    }

    /** Loads the file's text, as a step that can be undone. */
    public void takeTheirs(Draft draft) {
        keepMine();
        draft.images.forget();
        draft.type(base, "");
    }

    /** Lets the next save replace what was changed elsewhere. */
    public void keepMine() {
        if (rival != null) {
            saved(rival, rivalRevision);
        }
    }

    public void saved(String text, String newRevision) {
        base = text;
        revision = newRevision;
        rival = null;
    }

    /** The file's comments that saving the draft would drop. */
    public List<String> droppedComments(Draft draft) {
        List<String> dropped = commentsOf(draft.notation, rival == null ? base : rival);
        commentsOf(draft.notation, draft.text()).forEach(dropped::remove);
        return dropped;
    }

    private static List<String> commentsOf(Notation notation, String text) {
        try {
            return new ArrayList<>(notation.read(text).comments());
        } catch (BadSyntax e) {
            List<String> comments = new ArrayList<>();
            Highlight highlight = new Highlight();
            for (String line : text.split("\n", -1)) {
                for (Highlight.Run run : highlight.line(line)) {
                    if (run.kind().equals("comment")) {
                        comments.add(run.text().trim());
                    }
                }
            }
            return comments;
        }
    }
}
