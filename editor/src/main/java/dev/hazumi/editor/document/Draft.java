package dev.hazumi.editor.document;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.Host;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Knobs;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.Problem;
import dev.hazumi.editor.text.BadSyntax;
import dev.hazumi.editor.text.Folds;
import dev.hazumi.editor.text.Nodes;
import dev.hazumi.editor.text.Notation;
import dev.hazumi.editor.text.Outline;
import dev.hazumi.editor.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The scene being edited. Its text is the one truth: a control changes the text, and all else is read from it. While
 * the text has mistakes, the last valid scene stays on.
 */
public final class Draft {
    public final Notation notation;
    public final Host host;
    public final Folds folds = new Folds();
    public final Images images = new Images();

    private History history = new History(List.of("{}\n"), 0);
    private Take take;
    private @Nullable Outline outline;
    private List<Mistake> mistakes = List.of();

    public Draft(Notation notation, Host host) {
        this.notation = notation;
        this.host = host;
        take = Take.of(Node.EMPTY_OBJECT, host, images);
        outline = notation.read(history.text());
    }

    /** The text with its images folded. */
    public String text() {
        return history.text();
    }

    public History history() {
        return history;
    }

    public Take take() {
        return take;
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }

    /** Starts over from these texts. */
    public void restore(History restored) {
        history = restored;
        // Where the text has mistakes, the stage shows the last state that had none.
        int valid = restored.index();
        while (valid >= 0 && !read(restored.texts().get(valid))) {
            valid--;
        }
        if (valid < restored.index()) {
            reread();
        }
    }

    /** Takes any text, mistakes and all. */
    public void type(String text, String gesture) {
        history.record(folds.fold(text), gesture);
        reread();
    }

    /** Undoes with -1 and redoes with 1. */
    public void go(int direction) {
        history.go(direction);
        reread();
    }

    /** Makes the scene this one, given in full. Where that is invalid it throws, and nothing changes. */
    public void change(Node root, String gesture) {
        write(Rewording.of(written(), take.root(), root, host), gesture);
    }

    /** Sets a knob. A scene that builds on a preset keeps the value under {@code set}. */
    public void turn(String knob, Node value, String gesture) {
        Node written = written();
        Node settings = Knobs.SET.in(written);
        if (SceneFormat.PRESET.isOnIn(written) || settings.get(knob).kind() != Node.NULL) {
            // Settings apply in order, and this one has to win.
            write(written.with(Knobs.SET.name, settings.without(knob).with(knob, value)), gesture);
        } else {
            change(
                    SceneReader.read(written, Node.EMPTY_OBJECT.with(knob, value), host)
                            .root(),
                    gesture);
        }
    }

    public boolean buildsOnPreset() {
        return outline != null && SceneFormat.PRESET.isOnIn(outline.root().value());
    }

    /** Makes the present text the first, with nothing to undo. */
    public void forgetHistory() {
        history = new History(List.of(text()), 0);
    }

    public void reread() {
        read(history.text());
    }

    private Node written() {
        if (outline == null) {
            throw new InvalidScene("", "the scene's text has a mistake; mend it or undo first");
        }
        return Nodes.mapTexts(outline.root().value(), folds::unfold);
    }

    private void write(Node written, String gesture) {
        Take next = Take.of(written, host, images);
        Notation.Rewritten rewritten =
                notation.rewrite(text(), Objects.requireNonNull(outline), Nodes.mapTexts(written, folds::fold));
        outline = rewritten.outline();
        take = next;
        history.record(rewritten.text(), gesture);
    }

    private boolean read(String text) {
        outline = null;
        mistakes = new ArrayList<>();
        try {
            Outline parsed = notation.read(text);
            try {
                take = Take.of(Nodes.mapTexts(parsed.root().value(), folds::unfold), host, images);
                outline = parsed;
            } catch (InvalidScene e) {
                for (Problem problem : e.problems()) {
                    Span span = parsed.root().nearest(problem.path());
                    mistakes.add(Mistake.at(text, span.head(), span.end(), problem.message()));
                }
            }
        } catch (BadSyntax e) {
            mistakes.add(Mistake.at(text, e.offset, e.offset + 1, String.valueOf(e.getMessage())));
        }
        return mistakes.isEmpty();
    }
}
