package dev.hazumi.editor.view;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.play.Input;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.editor.Session;
import dev.hazumi.editor.controls.Differences;
import dev.hazumi.editor.document.Edits;
import dev.hazumi.editor.timeline.Reel;
import dev.hazumi.editor.timeline.Timeline;
import java.util.List;

/** The stage: one or two settings on a backdrop. */
final class StageView {

    private final Session session;
    private final El surface = El.id("surface");
    private final Picture picture;
    private final Picture pinnedPicture;

    StageView(Editor editor) {

        session = editor.session;
        picture = new Picture(editor, El.id("canvas"));
        pinnedPicture = new Picture(editor, El.id("pinned-canvas"));
        for (String setting : List.of("backdrop", "device")) {
            El.id(setting).on("change", event -> {
                El.root().attr("data-" + setting, event.target().value());
                editor.changed();
            });
        }
        El.id("compare").on("click", _ -> {
            session.timeline.pin(session.timeline.pinned() == null ? session.draft.take() : null);
            editor.changed();
        });
        El.id("keep-pinned").on("click", _ -> editor.attempt(this::keepPinned));
        El.id("clear-background").on("click", _ -> {
            surface.focus();
            editor.attempt(() ->
                    session.draft.change(Edits.set(session.root(), "look.background", Node.of("transparent")), ""));
        });
    }

    void refresh() {
        Reel pinned = session.timeline.pinned();
        El.id("stage").flag("data-comparing", pinned != null);
        El.id("pinned").show(pinned != null);
        El.id("compare").attr("aria-pressed", "" + (pinned != null));
        shape(El.id("current"), session.root());
        if (pinned != null) {
            Node theirs = pinned.take.root();
            shape(El.id("pinned"), theirs);
            String mine = Differences.of(session.root(), theirs);
            El.id("pinned-caption").text(Differences.of(theirs, session.root()));
            El.id("current-caption").text(mine.isEmpty() ? "Now change a control" : mine);
        }
        for (String setting : List.of("backdrop", "device")) {
            String chosen = El.root().attr("data-" + setting);
            String selector =
                    "input[value=\"" + (chosen.equals("auto") ? El.root().attr("data-scheme") : chosen) + "\"]";
            if (El.id(setting).has(selector)) {
                El.id(setting).find(selector).check(true);
            }
        }
        String backdrop = El.root().attr("data-backdrop");
        boolean hidesBackdrop = CssColor.argb(new Look(session.root()).background(), false) >>> 24 == 0xff;
        El.id("clear-background").show(hidesBackdrop && (backdrop.equals("clear") || backdrop.equals("page")));
        El.id("stage").flag("data-loader", session.draft.take().start().isLoader());
        surface.flag("data-interactive", new Input(session.draft.take().start()).isInteractive());
    }

    void paint() {
        Timeline timeline = session.timeline;
        picture.paint(timeline.reel().player().frame());
        Reel pinned = timeline.pinned();
        if (pinned != null) {
            pinnedPicture.paint(pinned.player().frame());
        }
        El.id("stage").attr("aria-busy", "" + !timeline.hasArrived());
        El.id("stage-hint").text(hint());
        markChosenBall(timeline);
    }

    private String hint() {
        if (session.isArranging()) {
            return "Drag to move, pull a grip to resize. Keys: arrows move, + and − resize, N selects the next, Delete removes.";
        }
        if (session.draft.take().start().isLoader()) {
            return "Drop an image to brand the dots.";
        }
        boolean playable = session.timeline.takesInput() && surface.flag("data-interactive");
        return (playable ? "Play with it: use the pointer, or the arrow keys and Enter." : "Click a ball to plot it.")
                + " Drop an image to brand the balls.";
    }

    /** While it stands still, a ring shows which ball is plotted. */
    private void markChosenBall(Timeline timeline) {
        Player player = timeline.reel().player();
        boolean still = !timeline.playing && !session.isArranging() && !player.isLoader();
        Balls balls = player.motion().balls();
        int ball = session.chosenBall;
        El ring = El.id("chosen");
        ring.show(still && ball < balls.count && balls.isPresent(ball));
        Frame frame = player.frame();
        for (int i = 0; still && i < frame.size(); i++) {
            Item item = frame.item(i);
            if (item.role == Item.BODY && item.ball == ball) {
                double radius = balls.radius[ball];
                ArrangeView.place(
                        ring,
                        new Bounds(item.x - radius, item.y - radius, item.x + radius, item.y + radius),
                        frame.view);
            }
        }
    }

    private static void shape(El pane, Node root) {
        Bounds extent = StageKeys.extent(root);
        pane.styleNumber("--aspect", extent.width() / extent.height());
        pane.styleNumber("--width", extent.width());
    }

    private void keepPinned() {
        Reel pinned = session.timeline.pinned();
        if (pinned != null) {
            session.draft.change(pinned.take.root(), "");
            session.timeline.pin(null);
            El.id("compare").focus();
        }
    }
}
