package dev.hazumi.editor.view;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.controls.Control;

/** A colour: a picker, and a box for any CSS colour. */
final class ColorField extends Field {
    private final El picker = element.find("[type=color]");
    private final El box = labelled("[type=text]");

    ColorField(Editor editor, Control control) {
        super(editor, control, row("color-field"));
        picker.attr("aria-label", "Pick " + control.label());
        picker.on("input", _ -> set(Node.of(picker.value()), true));
        typed(
                box,
                () -> box.value().isEmpty() && control.isOptional()
                        ? Node.NONE
                        : Node.of(box.value().trim()));
    }

    @Override
    void show(Node value) {
        String css = value.isOn() ? value.text() : "transparent";
        put(box, value.text());
        element.find(".swatch").style("color", css);
        int argb = CssColor.argb(css, El.root().attr("data-scheme").equals("dark"));
        picker.setValue("#" + Integer.toHexString(0x1000000 | (argb & 0xffffff)).substring(1));
    }
}
