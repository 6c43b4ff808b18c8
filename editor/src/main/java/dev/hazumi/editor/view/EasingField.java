package dev.hazumi.editor.view;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.controls.Control;
import dev.hazumi.editor.text.Nodes;

/** An easing as a curve whose two handles can be dragged, or moved with the arrow keys. */
final class EasingField extends VectorField {
    /** How far above 1 and below 0 the graph reaches, for easings that overshoot. */
    private static final double MARGIN = 0.25;

    private final El graph = element.find(".graph");

    EasingField(Editor editor, Control control) {
        super(editor, control, "easing-field");
        for (int i = 0; i < 2; i++) {
            int first = 2 * i;
            El handle = handle(i);
            handle.on("pointerdown", event -> {
                handle.setPointerCapture(event.pointer());
                handle.flag("data-held", true);
            });
            handle.on("lostpointercapture", _ -> {
                handle.flag("data-held", false);
                editor.session.draft.history().seal();
            });
            handle.on("pointermove", event -> {
                if (handle.flag("data-held")) {
                    double up = (graph.box("bottom") - event.y()) / graph.box("height");
                    move(first, (event.x() - graph.box("left")) / graph.box("width"), Portable.clamp(up, -1, 2));
                }
            });
            handle.on("keydown", event -> {
                int dx = event.arrow("Left", "Right");
                int dy = event.arrow("Down", "Up");
                if (dx != 0 || dy != 0) {
                    event.preventDefault();
                    double stride = event.shift() ? 0.1 : 0.02;
                    move(first, value().numberAt(first) + dx * stride, value().numberAt(first + 1) + dy * stride);
                }
            });
        }
    }

    @Override
    void show(Node value) {
        super.show(value);
        String first = point(value, 0);
        String second = point(value, 2);
        graph.find(".curve").attr("d", "M0 1C" + first + " " + second + " 1 0");
        graph.find(".arms").attr("d", "M0 1L" + first + "M1 0L" + second);
        for (int i = 0; i < 2; i++) {
            String numbers = numeral(value.at(2 * i)) + ", " + numeral(value.at(2 * i + 1));
            handle(i)
                    .attr("title", numbers)
                    .attr("aria-label", control.label() + " handle " + (i + 1) + " at " + numbers);
            handle(i).styleNumber("--x", value.numberAt(2 * i));
            handle(i).styleNumber("--y", 1 - Portable.clamp(value.numberAt(2 * i + 1), -MARGIN, 1 + MARGIN));
        }
    }

    private El handle(int index) {
        return graph.child(1 + index);
    }

    private static String point(Node value, int first) {
        return Natives.fixed(value.numberAt(first), 4) + " " + Natives.fixed(1 - value.numberAt(first + 1), 4);
    }

    private void move(int first, double x, double y) {
        Node moved = value().with(first, Node.of(Nodes.rounded(Portable.clamp(x, 0, 1), 0.01)));
        set(moved.with(first + 1, Node.of(Nodes.rounded(y, 0.01))), true);
    }
}
