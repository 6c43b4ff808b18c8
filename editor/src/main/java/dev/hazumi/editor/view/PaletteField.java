package dev.hazumi.editor.view;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.controls.Control;
import dev.hazumi.editor.document.Draft;
import dev.hazumi.editor.document.Edits;

/** The choice of palette, shown by its colours. */
final class PaletteField extends Field {
    private final El options = labelled("[role=radiogroup]");

    PaletteField(Editor editor, Control control) {
        super(editor, control, row("palette-field"));
        for (String name : control.key().childNames()) {
            El option = options.add(El.from("palette-option")).attr("title", Control.words(name));
            option.find("input").attr("name", id).attr("value", name).attr("aria-label", Control.words(name));
            Look look = new Look(Edits.set(Node.EMPTY_OBJECT, control.path(), Node.of(name)));
            for (int i = 0; i < look.colorCount(); i++) {
                option.add(El.make("i", "")).style("color", look.color(i));
            }
        }
        options.on("change", event -> {
            Node name = Node.of(event.target().value());
            Draft draft = editor.session.draft;
            editor.attempt(() -> {
                draft.history().seal();
                control.apply(draft, name, id);
                // The scene's own colours would hide the palette.
                if (hasOwnColors()) {
                    draft.change(Edits.remove(editor.session.root(), "look.colors"), id);
                }
            });
        });
    }

    @Override
    void show(Node value) {
        for (int i = 0; i < options.childCount(); i++) {
            El radio = options.child(i).find("input");
            radio.check(!hasOwnColors() && radio.value().equals(value.text()));
        }
    }

    private boolean hasOwnColors() {
        return Edits.get(editor.session.root(), "look.colors").size() > 0;
    }
}
