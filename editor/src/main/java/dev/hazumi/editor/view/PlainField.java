package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.controls.Control;

/** A switch, a line of text, or a choice. */
final class PlainField extends Field {
    private final El input = labelled("input, select");

    PlainField(Editor editor, Control control) {
        super(
                editor,
                control,
                row(
                        control.key().type == Key.FLAG
                                ? "switch-field"
                                : control.key().type == Key.CHOICE ? "choice-field" : "text-field"));
        Key key = control.key();
        if (key.type == Key.FLAG) {
            input.on("change", _ -> set(Node.of(input.checked()), false));
        } else if (key.type == Key.CHOICE) {
            for (String option : key.childNames()) {
                input.add(El.make("option", "")).text(Control.words(option)).attr("value", option);
            }
            input.on("change", _ -> set(Node.of(input.value()), false));
        } else {

            typed(input, () -> control.isOptional() && input.value().isEmpty() ? Node.NONE : Node.of(input.value()));
        }
    }

    @Override
    void show(Node value) {
        if (control.key().type == Key.FLAG) {
            input.check(value.isOn());
        } else {
            put(input, value.text());
        }
    }
}
