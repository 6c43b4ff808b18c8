package dev.hazumi.editor.document;

import java.util.ArrayList;
import java.util.List;

/** The texts that undo and redo go through. The changes of one gesture, such as a drag, count as one. */
public final class History {
    private static final int MOST = 200;

    private final List<String> texts;
    private int index;
    private String gesture = "";

    public History(List<String> texts, int index) {
        this.texts = new ArrayList<>(texts);
        this.index = index;
    }

    public String text() {
        return texts.get(index);
    }

    public List<String> texts() {
        return texts;
    }

    public int index() {
        return index;
    }

    public boolean canGo(int direction) {
        return index + direction >= 0 && index + direction < texts.size();
    }

    /** Ends the gesture, so that the next change is a step of its own. */
    public void seal() {
        gesture = "";
    }

    void go(int direction) {
        seal();
        index += canGo(direction) ? direction : 0;
    }

    /** An empty gesture joins nothing. */
    void record(String text, String by) {
        if (text.equals(text())) {
            return;
        }
        int kept = !by.isEmpty() && by.equals(gesture) ? index : index + 1;
        while (texts.size() > kept) {
            texts.removeLast();
        }
        texts.add(text);
        if (texts.size() > MOST) {
            texts.remove(0);
        }
        index = texts.size() - 1;
        gesture = by;
    }
}
