package dev.hazumi.editor.view;

import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.controls.Control;
import dev.hazumi.editor.controls.Suggestions;
import java.util.ArrayList;
import java.util.List;

/** A few numbers that belong together, such as a point. */
class VectorField extends Field {
    private final List<El> boxes = new ArrayList<>();

    VectorField(Editor editor, Control control, String template) {
        super(editor, control, row(template));
        El row = labelled(".numbers");
        for (String part : control.parts()) {
            int index = boxes.size();
            El label = row.add(El.from("vector-part"));
            label.find("span").text(part);
            El box = label.find("input").attr("aria-label", control.label() + " " + part);
            box.attr("step", control.key().isEasing() ? "0.01" : "any");
            typed(box, () -> value().with(index, Node.of(box.number("valueAsNumber"))));
            boxes.add(box);
        }
    }

    final Node value() {
        Node root = editor.session.root();
        return control.value(root).or(Suggestions.vector(control.key(), root));
    }

    @Override
    void show(Node value) {
        for (int i = 0; i < boxes.size(); i++) {
            put(boxes.get(i), numeral(value.at(i)));
        }
    }
}
