package dev.hazumi.editor.view;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.editor.Session;
import dev.hazumi.editor.arrange.NewPiece;
import dev.hazumi.editor.arrange.Piece;
import dev.hazumi.editor.arrange.Pieces;
import dev.hazumi.editor.controls.Sections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds, selects, moves, resizes and removes pieces on the stage, by pointer or by keys. */
final class ArrangeView {
    /** How near a pointer has to come, in the screen's px. */
    private static final double SLACK = 10;

    private final Editor editor;
    private final Session session;
    private final El surface = El.id("surface");
    private @Nullable Piece dragged;
    private int grip;
    private double fromX;
    private double fromY;

    ArrangeView(Editor editor) {
        this.editor = editor;
        session = editor.session;
        El.id("arrange").on("click", _ -> {
            session.arrange(!session.isArranging());
            session.timeline.playing = !session.isArranging() && !editor.browser.matches(Editor.REDUCED_MOTION);
            editor.changed();
        });
        NewPiece[] kinds = NewPiece.values();
        for (int i = 0; i < kinds.length; i++) {
            NewPiece kind = kinds[i];
            El.id("add").child(i).on("click", _ -> {
                editor.attempt(() -> session.add(kind));
                surface.focus();
                announce();
            });
        }
        El.id("remove-piece").on("click", _ -> remove());
        surface.on("pointerdown", this::press);
        surface.on("pointermove", this::drag);
        surface.on("lostpointercapture", _ -> {
            dragged = null;
            session.draft.history().seal();
        });
        surface.on("keydown", this::key);
        surface.on("blur", _ -> session.draft.history().seal());
    }

    /** Puts an element over a part of the scene. */
    static void place(El element, Bounds bounds, Bounds view) {
        element.styleNumber("--x", (bounds.left() - view.left()) / view.width());
        element.styleNumber("--y", (bounds.top() - view.top()) / view.height());
        element.styleNumber("--w", bounds.width() / view.width());
        element.styleNumber("--h", bounds.height() / view.height());
    }

    void refresh() {
        El.id("arrange").attr("aria-pressed", "" + session.isArranging());
        El.id("tools").show(!session.draft.take().start().isLoader());
        surface.flag("data-arranging", session.isArranging());
        Piece piece = selected();
        El outline = El.id("outline");
        El grips = El.id("grips");
        outline.show(piece != null);
        grips.clear();
        if (piece != null) {
            Bounds view = StageKeys.extent(session.root());
            place(outline, piece.outline(), view);
            outline.style("rotate", Natives.fixed(piece.angle(), 4) + "rad");
            outline.flag("data-round", piece.isRound());
            Node points = piece.grips();
            for (int i = 0; i < points.size(); i++) {
                double x = points.at(i).numberAt(0);
                double y = points.at(i).numberAt(1);
                place(grips.add(El.make("i", "grip")), new Bounds(x, y, x, y), view);
            }
        }
    }

    private @Nullable Piece selected() {
        return new Pieces(session.draft.take()).get(session.selection());
    }

    private double slack() {
        return SLACK * StageKeys.extent(session.root()).width() / surface.box("width");
    }

    private void press(UiEvent event) {
        if (!session.isArranging()) {
            return;
        }
        fromX = StageInput.sceneX(session, event);
        fromY = StageInput.sceneY(session, event);
        grip = gripAt(fromX, fromY);
        if (grip < 0) {
            session.select(new Pieces(session.draft.take()).at(fromX, fromY, slack()));
        }
        dragged = selected();
        session.draft.history().seal();
        surface.setPointerCapture(event.pointer());
        editor.changed();
    }

    private int gripAt(double x, double y) {
        Piece piece = selected();
        Node grips = piece == null ? Node.NONE : piece.grips();
        // On a small ball, the grip must leave the middle for moving it.
        double reach = piece != null && piece.isRound()
                ? Math.min(slack(), piece.bounds().width() / 3)
                : slack();
        int found = grips.size() - 1;
        while (found >= 0
                && Portable.length(
                                x - grips.at(found).numberAt(0),
                                y - grips.at(found).numberAt(1))
                        > reach) {
            found--;
        }
        return found;
    }

    private void drag(UiEvent event) {
        if (!session.isArranging()) {
            return;
        }
        Bounds extent = StageKeys.extent(session.root());
        double x = Portable.clamp(StageInput.sceneX(session, event), 0, extent.width());
        double y = Portable.clamp(StageInput.sceneY(session, event), 0, extent.height());
        Piece piece = dragged;
        if (piece == null) {
            boolean over = !new Pieces(session.draft.take()).at(x, y, slack()).isEmpty();
            surface.attr("data-over", gripAt(x, y) >= 0 ? "grip" : over ? "piece" : "");
        } else if (x != fromX || y != fromY) {
            Node changed = grip < 0 ? piece.moved(x - fromX, y - fromY) : piece.reshaped(grip, x - fromX, y - fromY);
            editor.attempt(() -> session.draft.change(changed, "drag"));
        }
    }

    private void key(UiEvent event) {
        if (!session.isArranging() || event.control() || event.meta() || event.alt()) {
            return;
        }
        String key = event.key();
        Piece piece = selected();
        int dx = event.arrow("Left", "Right");
        int dy = event.arrow("Up", "Down");
        int growth = key.equals("+") || key.equals("=") ? 1 : key.equals("-") ? -1 : 0;
        if (key.equals("n") || key.equals("N") || (piece == null && (dx != 0 || dy != 0))) {
            selectNext(event.shift() ? -1 : 1);
        } else if (piece != null && (dx != 0 || dy != 0)) {
            double stride = StageKeys.extent(session.root()).width() / (event.shift() ? 32 : 160);
            editor.attempt(() -> session.draft.change(piece.moved(dx * stride, dy * stride), "nudge " + piece.path()));
        } else if (piece != null && growth != 0) {
            editor.attempt(() -> session.draft.change(piece.grown(growth), "grow " + piece.path()));
        } else if (key.equals("Delete") || key.equals("Backspace")) {
            remove();
        } else if (key.equals("Escape")) {
            session.select("");
            editor.changed();
        } else {
            return;
        }
        event.preventDefault();
        announce();
    }

    private void selectNext(int direction) {
        List<String> paths = new Pieces(session.draft.take()).paths();
        if (!paths.isEmpty()) {
            int from = Math.max(paths.indexOf(session.selection()), direction < 0 ? 0 : -1);
            session.select(paths.get((from + direction + paths.size()) % paths.size()));
            editor.changed();
        }
    }

    private void remove() {
        Piece piece = selected();
        if (piece != null) {
            session.select("");
            editor.attempt(() -> session.draft.change(piece.removed(), ""));
            surface.focus();
        }
    }

    private void announce() {
        Piece piece = selected();
        El.id("announcer")
                .text(
                        piece == null
                                ? "Nothing selected"
                                : Sections.piece(session.root(), piece.path()).label() + " at "
                                        + Natives.brief(piece.bounds().x(0.5)) + ", "
                                        + Natives.brief(piece.bounds().y(0.5)) + ", "
                                        + Natives.brief(piece.bounds().width()) + " wide");
    }
}
