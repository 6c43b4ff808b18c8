package dev.hazumi.editor.view;

import dev.hazumi.editor.controls.Control;
import java.util.ArrayList;
import java.util.List;

/** The fields in a container. They are built anew only when their controls are others, so that focus and drags last. */
final class FieldList {
    private final Editor editor;
    private final El container;
    private final List<Field> fields = new ArrayList<>();
    private String built = "";

    FieldList(Editor editor, El container) {
        this.editor = editor;
        this.container = container;
    }

    int size() {
        return fields.size();
    }

    void build(List<Control> controls) {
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
            container.clear();
            fields.clear();
            for (Control control : controls) {
                Field field = fieldOf(control);
                container.add(field.element);
                fields.add(field);
            }
        }
    }

    void refresh() {
        fields.forEach(field -> field.refresh(editor.session.root()));
    }

    private Field fieldOf(Control control) {
        return switch (control.kind()) {
            case SLIDER -> new SliderField(editor, control);
            case SWITCH, TEXT, CHOICE -> new PlainField(editor, control);
            case COLOR -> new ColorField(editor, control);
            case PALETTE -> new PaletteField(editor, control);
            case IMAGE -> new ImageField(editor, control);
            case VECTOR -> new VectorField(editor, control, "vector-field");
            case EASING -> new EasingField(editor, control);
            case LIST, GROUP -> new GroupField(editor, control);
        };
    }
}
