package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.controls.Control;
import dev.hazumi.editor.controls.Suggestions;
import java.util.List;

/** A group or a list that folds open. Its fields exist only from then on, so a large scene costs nothing here. */
final class GroupField extends Field {
    private final FieldList fields = new FieldList(editor, element.find(".fields"));
    private final El details = element.find("details");
    private final El toggle = element.find("[role=switch]");
    private final El adder = element.find(".add");

    GroupField(Editor editor, Control control) {
        super(editor, control, El.from("group-field"));
        toggle.attr("aria-labelledby", id + "-name").show(control.hasSwitch());
        toggle.on("change", _ -> {
            Node off = control.key().fallback().isOn() || editor.session.draft.buildsOnPreset()
                    ? Node.of(false)
                    : Node.NONE;
            if (set(toggle.checked() ? Suggestions.switchedOn(editor.session.root(), control) : off, false)) {
                details.flag("open", toggle.checked());
            }
        });
        adder.attr("aria-label", "Add to " + control.label()).show(control.kind() == Control.Kind.LIST);
        adder.on(
                "click",
                _ -> editor.attempt(
                        () -> editor.session.draft.change(Suggestions.grown(editor.session.root(), control), "")));
        details.on("toggle", _ -> refresh(editor.session.root()));
    }

    @Override
    void show(Node value) {
        boolean isList = control.kind() == Control.Kind.LIST;
        toggle.check(value.isOn());
        element.find(".count").text(isList && value.size() > 0 ? "" + value.size() : "");
        adder.flag("disabled", isList && value.size() >= control.key().max);
        if (isList) {
            element.find(".reset").show(control.canReset(editor.session.root()) && details.flag("open"));
        }
        if (details.flag("open")) {
            List<Control> children = control.children(editor.session.root());
            // A ball becomes a group when its count changes, and the slider that does it must stay.
            if (fields.size() != children.size() || !details.has(".fields :focus")) {
                fields.build(children);
            }
            fields.refresh();
            details.find(":scope > .more").show(isList && value.size() > children.size());
        }
    }
}
