package dev.hazumi.editor;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.document.Draft;
import dev.hazumi.editor.document.History;
import dev.hazumi.editor.document.OpenedFile;
import dev.hazumi.editor.text.Folds;
import dev.hazumi.editor.timeline.Reel;
import dev.hazumi.editor.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;

/** A session as a value to store, so that a reload loses nothing. */
public final class Keepsake {
    private Keepsake() {}

    /** With at most {@code steps} steps of undo and of redo. */
    public static Node of(Session session, int steps) {
        History history = session.draft.history();
        int first = Math.max(0, history.index() - steps);
        List<String> texts =
                history.texts().subList(first, Math.min(history.texts().size(), history.index() + steps + 1));
        Timeline timeline = session.timeline;
        Reel pinned = timeline.pinned();
        Folds folds = session.draft.folds;
        String pinnedText = pinned == null ? "" : folds.fold(session.draft.notation.line(pinned.take.root()));
        OpenedFile file = session.file;
        String base = file == null ? "" : file.base;
        List<String> stored = new ArrayList<>(texts);
        stored.add(pinnedText);
        stored.add(base);
        return Node.EMPTY_OBJECT
                .with("texts", listOf(texts))
                .with("index", Node.of(history.index() - first))
                .with("images", listOf(folds.contentsUsedIn(stored)))
                .with("pinned", Node.of(pinnedText))
                .with("base", Node.of(base))
                .with("revision", Node.of(file == null ? "" : file.revision))
                .with("playing", Node.of(timeline.playing))
                .with("time", Node.of(timeline.time()))
                .with("speed", Node.of(timeline.speed))
                .with("length", Node.of(timeline.chosenLength));
    }

    /** Fills a new session, and returns whether there was anything to fill it with. */
    public static boolean restore(Node kept, Session session) {
        List<String> texts = textsOf(kept.get("texts"));
        double index = kept.get("index").number();
        if (!(index >= 0 && index < texts.size())) {
            return false;
        }
        Draft draft = session.draft;
        Timeline timeline = session.timeline;
        textsOf(kept.get("images")).forEach(draft.folds::add);
        String pinned = kept.get("pinned").text();
        if (!pinned.isEmpty()) {
            draft.type(pinned, "");
            timeline.pin(draft.mistakes().isEmpty() ? draft.take() : null);
        }
        draft.restore(new History(texts, (int) index));
        if (session.file != null) {
            session.file.saved(kept.get("base").text(), kept.get("revision").text());
        }
        timeline.open(draft.take());
        timeline.playing = kept.get("playing").isOn();
        timeline.speed = kept.get("speed").or(Node.of(1)).number();
        timeline.chosenLength = kept.get("length").or(Node.of(0)).number();
        timeline.seek(timeline.playing ? 0 : kept.get("time").or(Node.of(0)).number());
        return true;
    }

    private static Node listOf(List<String> texts) {
        Node[] items = new Node[texts.size()];
        for (int i = 0; i < items.length; i++) {
            items[i] = Node.of(texts.get(i));
        }
        return Node.list(items);
    }

    private static List<String> textsOf(Node list) {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
            texts.add(list.at(i).text());
        }
        return texts;
    }
}
