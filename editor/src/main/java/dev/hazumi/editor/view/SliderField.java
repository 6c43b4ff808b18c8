package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.controls.Control;
import dev.hazumi.editor.controls.SliderRange;
import org.jspecify.annotations.Nullable;

/** A number: a slider for the useful range, and a box for any valid value. */
final class SliderField extends Field {
    private final El slider = labelled("[type=range]");
    private final El box = element.find("[type=number]");
    private @Nullable SliderRange range;

    SliderField(Editor editor, Control control) {
        super(editor, control, row("slider-field"));
        box.attr("aria-label", control.label() + ", exact value");
        slider.on("input", _ -> set(Node.of(slider.number("value")), true));
        slider.on("pointerup", _ -> editor.session.draft.history().seal());
        typed(
                box,
                () -> box.value().isEmpty() && control.isOptional() ? Node.NONE : Node.of(box.number("valueAsNumber")));
    }

    @Override
    void show(Node value) {
        double number = value.number();
        if (range == null || !range.holds(number)) {
            range = SliderRange.of(control, number);
            slider.attr("min", Natives.text(range.min()))
                    .attr("max", Natives.text(range.max()))
                    .attr("step", Natives.text(range.step()));
        }
        double shown = value.isOn() ? number : range.min();
        slider.setValue(Natives.text(shown));
        slider.styleNumber("--filled", (shown - range.min()) / Math.max(1e-9, range.max() - range.min()));
        put(box, numeral(value));
    }
}
