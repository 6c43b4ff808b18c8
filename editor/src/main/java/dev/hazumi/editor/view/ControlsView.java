package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.Session;
import dev.hazumi.editor.controls.Control;
import dev.hazumi.editor.controls.Sections;
import java.util.ArrayList;
import java.util.List;

/** The panel of controls: the selected piece, the knobs, the brand, and then every key. */
final class ControlsView {
    /** A part of the panel, which is built anew only when its controls are others. */
    private final class Section {
        private final El element;
        private final List<Field> fields = new ArrayList<>();
        private String built = "?";

        Section(String id) {
            element = El.id(id);
        }

        void show(List<Control> controls) {
            String wanted = "";
            for (Control control : controls) {
                wanted += control.label()
                        + control.path()
                        + control.help()
                        + Natives.text(control.key().min)
                        + Natives.text(control.key().max);
            }
            if (!wanted.equals(built)) {
                built = wanted;
                element.show(!controls.isEmpty());
                Field.fill(editor, element.find(".fields"), controls, fields);
            }
            fields.forEach(field -> field.refresh(editor.session.root()));
        }
    }

    private final Editor editor;
    private final Section selected = new Section("selected");
    private final Section knobs = new Section("knobs");
    private final Section easings = new Section("easings");
    private final Section brand = new Section("brand");
    private final Section scene = new Section("scene");
    private final Section parts = new Section("parts");
    private String selection = "";

    ControlsView(Editor editor) {
        this.editor = editor;
        El.id("show-mistake").on("click", event -> {
            El.root().attr("data-code", "open");
            editor.changed();
            El.id("mistakes").find("button").click();
        });
    }

    void refresh() {
        Session session = editor.session;
        Node root = session.root();
        boolean valid = session.draft.mistakes().isEmpty();
        El.id("sections").flag("inert", !valid);
        El.id("easings").flag("inert", !valid);
        El.id("blocked").show(!valid);
        if (session.selection().isEmpty()) {
            selected.show(List.of());
        } else {
            Control piece = Sections.piece(root, session.selection());
            El.id("selected-name").text(piece.label());
            selected.show(piece.children(root));
            if (!selection.equals(session.selection())) {
                El.id("controls").setNumber("scrollTop", 0);
            }
        }
        selection = session.selection();
        knobs.show(Sections.knobs(root));
        easings.show(Sections.easings(session.draft.take()));
        brand.show(Sections.brand(root));
        scene.show(Sections.keys(root, false));
        parts.show(Sections.keys(root, true));
    }
}
