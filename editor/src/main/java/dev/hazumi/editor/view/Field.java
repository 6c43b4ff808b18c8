package dev.hazumi.editor.view;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.controls.Control;
import java.util.function.Supplier;

/** A control on the page. */
abstract class Field {
    private static int made;

    final Editor editor;
    final Control control;
    final El element;
    final String id = nextId();

    Field(Editor editor, Control control, El blank) {
        this.editor = editor;
        this.control = control;
        element = blank.attr(
                control.knob().isEmpty() ? "data-path" : "data-knob",
                control.knob().isEmpty() ? control.path() : control.knob());
        element.find(".name").text(control.label()).attr("id", id + "-name");
        element.find(".help").text(control.help()).attr("id", id + "-help");
        boolean isItem = control.isItem();
        El reset = element.find(".reset").attr("aria-label", (isItem ? "Remove " : "Reset ") + control.label());
        reset.attr("title", isItem ? "Remove" : "Back to the default").flag("data-removes", isItem);
        reset.on("click", _ -> {
            // The button is about to go, and focus must not go with it.
            (isItem ? El.id("controls") : element.find("input:not([hidden]), select, summary")).focus();
            set(Node.NONE, false);
        });
        element.on("focusout", _ -> editor.session.draft.history().seal());
    }

    /** A row with a name, a reset button and a line of help, around the inputs of the template with this id. */
    static El row(String inputs) {
        El row = El.from("field");
        row.find(".help").insertTemplate(inputs);
        return row;
    }

    final void refresh(Node root) {
        El reset = element.find(".reset");
        reset.show(reset.flag("data-removes") || (control.canReset(root) && control.kind() != Control.Kind.GROUP));
        show(control.value(root));
    }

    abstract void show(Node value);

    /** Gives an input this field's name and help. */
    final El labelled(String selector) {
        return element.find(selector).attr("aria-labelledby", id + "-name").attr("aria-describedby", id + "-help");
    }

    /** With {@code continuing}, it is one step of undo with the change before it. */
    final boolean set(Node value, boolean continuing) {
        return editor.attempt(() -> control.apply(editor.session.draft, value, continuing ? id : ""));
    }

    /** Takes what is typed into an input as soon as it is valid, and says what is wrong only once it is confirmed. */
    final void typed(El input, Supplier<Node> value) {
        input.on("input", _ -> {
            try {
                control.apply(editor.session.draft, value.get(), id);
                input.attr("aria-invalid", "false");
                editor.changed();
            } catch (InvalidScene e) {
                input.attr("aria-invalid", "true");
            }
            input.flag("data-typing", true);
        });
        input.on("change", _ -> {
            input.attr("aria-invalid", "false").flag("data-typing", false);
            set(value.get(), true);
            editor.session.draft.history().seal();
        });
        input.on("blur", _ -> input.flag("data-typing", false));
    }

    /** Shows a value, unless that would disturb someone's typing. */
    static void put(El input, String text) {
        if (!input.flag("data-typing")) {
            input.setValue(text);
        }
    }

    static String numeral(Node value) {
        return value.kind() == Node.NUMBER ? Natives.text(value.number()) : "";
    }

    private static String nextId() {
        return "field-" + ++made;
    }
}
