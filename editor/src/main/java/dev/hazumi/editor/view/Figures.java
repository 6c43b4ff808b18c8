package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import java.util.List;

/** What {@code hazumi measure} says of the scene. */
final class Figures {
    private final Editor editor;
    private int asked;

    Figures(Editor editor) {
        this.editor = editor;
    }

    void measure() {
        int mine = ++asked;
        El.id("figures").show(false);
        verdict("", editor.hasServer() ? "Measuring…" : "Measuring needs the JVM: hazumi measure");
        if (editor.hasServer()) {
            editor.browser.request("POST", "api/measure", "", editor.session.wholeJson(), (status, body) -> {
                if (mine == asked && status == 200) {
                    show(editor.session.draft.notation.read(body).root().value());
                } else if (mine == asked) {
                    verdict("", status == 0 ? "The studio has stopped." : Editor.sentence(body));
                }
            });
        }
    }

    private void show(Node figures) {
        for (String name : List.of("area", "peakArea", "intensity", "movedFrames")) {
            El.id("figure-" + name).text(Field.numeral(figures.get(name)));
        }
        El.id("figures").show(true);
        boolean calm = figures.get("calm").isOn();
        verdict(
                calm ? "Calm" : "Lively",
                calm
                        ? "Quiet enough to sit beside text."
                        : "It draws the eye. Calm is an area under 20% and an intensity under 100.");
    }

    private static void verdict(String word, String note) {
        El.id("verdict").text(word).attr("data-verdict", word).show(!word.isEmpty());
        El.id("verdict-note").text(note);
    }
}
