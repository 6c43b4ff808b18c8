package dev.hazumi.editor;

import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SceneReader;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.arrange.NewPiece;
import dev.hazumi.editor.arrange.Pieces;
import dev.hazumi.editor.document.Draft;
import dev.hazumi.editor.document.Images;
import dev.hazumi.editor.document.OpenedFile;
import dev.hazumi.editor.document.Take;
import dev.hazumi.editor.share.ShareLink;
import dev.hazumi.editor.text.BadSyntax;
import dev.hazumi.editor.text.Nodes;
import dev.hazumi.editor.text.Notation;
import dev.hazumi.editor.text.Numerals;
import dev.hazumi.editor.timeline.Timeline;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that the page shows, apart from the browser: the draft, its timeline, and what is selected. */
public final class Session {
    public final Draft draft;
    public final Timeline timeline;

    /** The scene file that the studio was started on. */
    public @Nullable OpenedFile file;

    /** The ball whose height is plotted. */
    public int chosenBall;

    private String selection = "";
    private boolean arranging;

    public Session(Numerals numerals, UnaryOperator<Player> copier, DoubleSupplier millis) {
        draft = new Draft(new Notation(numerals), JvmHost.INSTANCE);
        timeline = new Timeline(draft.take(), copier, millis);
    }

    public Node root() {
        return draft.take().root();
    }

    /** The path of the selected ball, group or obstacle, or an empty one. */
    public String selection() {
        return selection;
    }

    public void select(String path) {
        selection = path;
    }

    /** Whether the stage stands at its start, for pieces to be moved. */
    public boolean isArranging() {
        return arranging;
    }

    public void arrange(boolean on) {
        arranging = on && !timeline.reel().player().isLoader();
        selection = arranging ? selection : "";
        if (arranging) {
            timeline.playing = false;
            timeline.seek(0);
        }
    }

    /** Adds a piece and selects it. */
    public void add(NewPiece piece) {
        String path = piece.pathIn(root());
        draft.change(piece.addTo(root()), "");
        arrange(true);
        selection = path;
    }

    /** Replaces the scene, as a step that can be undone, and shows it from its start. */
    public void open(String text) {
        draft.type(text, "");
        arrange(false);
        chosenBall = 0;
        timeline.pin(null);
        timeline.open(draft.take());
    }

    public void openPreset(String name) {
        open(draft.notation.write(SceneReader.preset(name, draft.host).root()));
    }

    /** Opens a share link. It throws {@link InvalidScene}, and changes nothing, where the link holds no scene. */
    public void openLink(String link) {
        try {
            Node scene = draft.notation.read(ShareLink.json(link)).root().value();
            // A stranger's scene must not show, and so share or export, the files beside this one.
            Take.of(scene, draft.host, new Images());
            open(draft.notation.write(scene));
        } catch (BadSyntax e) {
            throw new InvalidScene("", "this link holds no scene: " + e.getMessage());
        }
    }

    /** The scene as strict JSON that needs nothing else: no preset, and no file. */
    public String wholeJson() {
        return draft.notation.line(draft.take().whole().root());
    }

    /** Brings the stage in line with the draft, after any change to it. */
    @SuppressWarnings("ReferenceEquality") // Each reading of the text makes a new take.
    public void sync() {
        Take take = draft.take();
        Take shown = timeline.reel().take;
        if (take != shown
                && !(Nodes.same(take.root(), shown.root())
                        && Nodes.same(take.whole().root(), shown.whole().root()))) {
            timeline.retake(take);
        }
        arranging &= !take.start().isLoader();
        selection = arranging && new Pieces(take).get(selection) != null ? selection : "";
        chosenBall = Math.max(0, Math.min(chosenBall, take.start().motion().balls().count - 1));
    }
}
