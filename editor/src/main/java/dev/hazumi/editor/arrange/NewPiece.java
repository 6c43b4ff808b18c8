package dev.hazumi.editor.arrange;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.editor.document.Edits;
import dev.hazumi.editor.text.Nodes;

/** What can be added on the stage. */
public enum NewPiece {
    BALL,
    PEG,
    BAR,
    BOX;

    /** Adds one near the middle, a little beside the last so that it hides none. */
    public Node addTo(Node root) {
        Bounds extent = StageKeys.extent(root);
        int earlier = list().in(root).size();
        double grain = Shapes.grain(root);
        double unit = Math.max(grain, Nodes.rounded(Math.min(extent.width(), extent.height()) / 14, grain));
        double x = Nodes.rounded(extent.x(0.5 + 0.14 * ((earlier + 2) % 5 - 2)), grain);
        double y = Nodes.rounded(extent.y((this == BALL ? 0.2 : 0.55) + 0.07 * (earlier / 5 % 4)), grain);
        Node entry = switch (this) {
            case BALL -> Node.EMPTY_OBJECT.with("position", Node.numbers(x, y)).with("radius", Node.of(unit));
            case PEG -> Node.EMPTY_OBJECT.with("circle", Node.numbers(x, y)).with("radius", Node.of(unit));
            case BAR ->
                Node.EMPTY_OBJECT
                        .with(
                                "segment",
                                Shapes.shifted(
                                        Node.list(Node.numbers(-3 * unit, -unit), Node.numbers(3 * unit, unit)),
                                        x,
                                        y,
                                        grain))
                        .with("thickness", Node.of(4 * grain));
            case BOX ->
                Node.EMPTY_OBJECT
                        .with("box", Shapes.shifted(Node.numbers(-2 * unit, -unit, 4 * unit, 2 * unit), x, y, grain))
                        .with("corner", Node.of(6 * grain));
        };
        return Edits.append(root, list().name, entry);
    }

    /** The path that the next one will have. */
    public String pathIn(Node root) {
        return list().name + "[" + list().in(root).size() + "]";
    }

    private Key list() {
        return this == BALL ? BallKeys.BALLS : StageKeys.OBSTACLES;
    }
}
