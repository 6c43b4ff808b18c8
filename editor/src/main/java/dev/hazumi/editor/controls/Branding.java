package dev.hazumi.editor.controls;

import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.editor.document.Edits;
import java.util.List;

/** Puts images or a word on balls, in place of the faces that they had. */
public final class Branding {
    private static final List<Key> FACES = List.of(FaceKeys.IMAGE, FaceKeys.IMAGES, FaceKeys.LABEL, FaceKeys.LABELS);
    private static final String ALL_BALLS = "balls[*]";

    private Branding() {}

    /** The path that stands for every ball, or an empty one in a scene without any. */
    public static String everyBall(Node root) {
        return Loader.KEY.isOnIn(root)
                ? Loader.KEY.name
                : BallKeys.BALLS.in(root).size() > 0 ? ALL_BALLS : "";
    }

    /** The scene with these images on the selected balls or, where none are selected, on all. */
    public static Node withImages(Node root, String selection, Node images) {
        String target = selection.startsWith(BallKeys.BALLS.name) ? selection : everyBall(root);
        if (target.isEmpty()) {
            throw new InvalidScene("", "there is no ball to put it on; add one first");
        }
        Node bare = cleared(root, target, "");
        return images.size() == 1
                ? Edits.set(bare, target + "." + FaceKeys.IMAGE.name, images.at(0))
                : Edits.set(bare, target + "." + FaceKeys.IMAGES.name, images);
    }

    /** Where a path gives every ball a face, the scene without their other faces. */
    static Node clearedFor(Node root, String path) {
        String all = everyBall(root);
        boolean isFace = path.equals(all + "." + FaceKeys.IMAGE.name) || path.equals(all + "." + FaceKeys.LABEL.name);
        return isFace ? cleared(root, all, path) : root;
    }

    private static Node cleared(Node root, String target, String keptPath) {
        Node cleared = root;
        for (Key face : FACES) {
            String path = target + "." + face.name;
            cleared = path.equals(keptPath) ? cleared : Edits.remove(cleared, path);
        }
        return cleared;
    }
}
