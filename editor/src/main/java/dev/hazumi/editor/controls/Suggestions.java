package dev.hazumi.editor.controls;

import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import dev.hazumi.core.stagger.ProfileKeys;
import dev.hazumi.editor.arrange.NewPiece;
import dev.hazumi.editor.document.Edits;

/** Valid values to start from, where a key has no default. */
public final class Suggestions {
    private Suggestions() {}

    /** The scene with one more item in a list, or with as many as the list needs. */
    public static Node grown(Node root, Control list) {
        if (list.path().equals(StageKeys.OBSTACLES.name)) {
            return NewPiece.PEG.addTo(root);
        }
        if (list.path().equals(BallKeys.BALLS.name)) {
            return NewPiece.BALL.addTo(root);
        }
        Node items = list.value(root).or(Node.list());
        do {
            items = items.with(items.size(), next(list.key().child(0), items, root));
        } while (items.size() < list.key().min);
        return Edits.set(root, list.path(), items);
    }

    /** What a group is when it is switched on. */
    public static Node switchedOn(Node root, Control group) {
        if (group.path().equals(StageKeys.CONTAINER.name)) {
            Bounds extent = StageKeys.extent(root);
            return Node.EMPTY_OBJECT
                    .with(StageKeys.CIRCLE.name, Node.numbers(extent.x(0.5), extent.y(0.5)))
                    .with(StageKeys.RADIUS.name, Node.of(Math.ceil(0.47 * Math.min(extent.width(), extent.height()))));
        }
        return Node.of(true);
    }

    /** The scene's middle for a point, and all of it for a rectangle. */
    public static Node vector(Key key, Node root) {
        Bounds extent = StageKeys.extent(root);
        return key.max == 2
                ? Node.numbers(extent.x(0.5), extent.y(0.5))
                : Node.numbers(0, 0, extent.width(), extent.height());
    }

    private static Node next(Key item, Node items, Node root) {
        Node last = items.at(Math.max(0, items.size() - 1));
        return switch (item.type) {
            case Key.COLOR -> Node.of(new Look(Edits.remove(root, "look.colors")).color(items.size() % 6));
            case Key.NUMBER, Key.WHOLE -> Node.of(Portable.clamp(items.size(), item.min, item.max));
            case Key.LIST -> vector(item, root);
            case Key.GROUP ->
                item.indexOf(ProfileKeys.FRAME.name) < 0
                        ? Node.EMPTY_OBJECT
                        : Node.EMPTY_OBJECT.with(
                                ProfileKeys.FRAME.name,
                                Node.of(last.isOn() ? ProfileKeys.FRAME.numberIn(last) + 30 : 0));
            default -> Node.of("");
        };
    }
}
