package dev.hazumi.editor.document;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.KeyPath;
import dev.hazumi.core.scene.Knobs;
import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** Changes to a scene that is given in full, by key path. */
public final class Edits {
    private Edits() {}

    /** The value at a path, or its default. */
    public static Node get(Node root, String path) {
        return path.isEmpty() ? root : new KeyPath(SceneFormat.ROOT, path).read(root);
    }

    public static Node set(Node root, String path, Node value) {
        Node written = path.isEmpty() ? value : new KeyPath(SceneFormat.ROOT, path).write(root, value);
        if (written == null) {
            throw new InvalidScene(path, "the scene has no such value");
        }
        return written;
    }

    /** Puts a key back to its default, or takes an item out of its list. */
    public static Node remove(Node root, String path) {
        int star = path.indexOf("[*]");
        if (star >= 0) {
            return removeFromEach(root, path.substring(0, star), path.substring(star + 3));
        }
        int cut = Math.max(path.lastIndexOf('.'), path.lastIndexOf('['));
        String parentPath = path.substring(0, Math.max(0, cut));
        Node parent = get(root, parentPath);
        if (!path.endsWith("]")) {
            return set(root, parentPath, parent.without(path.substring(cut + 1)));
        }
        int index = Integer.parseInt(path.substring(cut + 1, path.length() - 1));
        return withKnobsRenumbered(set(root, parentPath, parent.without(index)), parentPath, index);
    }

    public static Node append(Node root, String path, Node item) {
        Node list = get(root, path).or(Node.list());
        return set(root, path, list.with(list.size(), item));
    }

    /** Each item is changed in a list of its own, since every change copies the list that it is in. */
    private static Node removeFromEach(Node root, String listPath, String rest) {
        Node list = get(root, listPath);
        List<Node> kept = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
            Node alone = set(root, listPath, Node.list(list.at(i)));
            Node left = get(remove(alone, listPath + "[0]" + rest), listPath);
            if (left.size() > 0) {
                kept.add(left.at(0));
            }
        }
        return list.size() == 0 ? root : set(root, listPath, Node.list(kept.toArray(new Node[0])));
    }

    /** Knobs follow the items that they set, and go with the last of them. */
    private static Node withKnobsRenumbered(Node root, String list, int removed) {
        Node knobs = Knobs.KEY.in(root);
        for (int k = knobs.size() - 1; k >= 0; k--) {
            Node paths = Knobs.SETS.in(knobs.at(k));
            for (int i = paths.size() - 1; i >= 0; i--) {
                String path = paths.at(i).text();
                int close = path.indexOf(']', list.length());
                String number =
                        path.startsWith(list + "[") && close > 0 ? path.substring(list.length() + 1, close) : "";
                int index = number.matches("[0-9]{1,7}") ? Integer.parseInt(number) : -1;
                if (index == removed) {
                    paths = paths.without(i);
                } else if (index > removed) {
                    paths = paths.with(i, Node.of(list + "[" + (index - 1) + path.substring(close)));
                }
            }
            knobs = paths.size() == 0
                    ? knobs.without(k)
                    : knobs.with(knobs.nameAt(k), knobs.at(k).with(Knobs.SETS.name, paths));
        }
        return Knobs.KEY.isOnIn(root) ? root.with(Knobs.KEY.name, knobs) : root;
    }
}
