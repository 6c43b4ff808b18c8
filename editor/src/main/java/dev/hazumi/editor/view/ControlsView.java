package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.Session;
import dev.hazumi.editor.controls.Control;
import dev.hazumi.editor.controls.Sections;
import java.util.List;

/** The panel of controls: the selected piece, the knobs, the brand, and then every key. */
final class ControlsView {
    private final class Section {
        private final El element;
        private final FieldList fields;

        Section(String id) {
            element = El.id(id);
            fields = new FieldList(editor, element.find(".fields"));
        }

        void show(List<Control> controls) {
            element.show(!controls.isEmpty());
            fields.build(controls);
            fields.refresh();
        }
    }

    private final Editor editor;
    private final Section selected;
    private final Section knobs;
    private final Section easings;
    private final Section brand;
    private final Section scene;
    private final Section parts;
    private String selection = "";

    ControlsView(Editor editor) {
        this.editor = editor;
        selected = new Section("selected");
        knobs = new Section("knobs");
        easings = new Section("easings");
        brand = new Section("brand");
        scene = new Section("scene");
        parts = new Section("parts");
        El.id("show-mistake").on("click", _ -> {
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
