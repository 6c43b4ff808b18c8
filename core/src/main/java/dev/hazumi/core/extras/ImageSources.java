package dev.hazumi.core.extras;

import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.FaceKeys;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.stagger.Loader;
import java.util.function.BinaryOperator;

/** Finds the images of a scene, for a host that embeds them or resolves their paths. */
public final class ImageSources {
    private ImageSources() {}

    /** The scene with each image's source replaced by what {@code replacer} makes of its key path and that source. */
    public static Node replace(Node scene, BinaryOperator<String> replacer) {
        Node entries = BallKeys.BALLS.in(scene);
        Node[] replaced = new Node[entries.size()];
        for (int i = 0; i < replaced.length; i++) {
            replaced[i] = replaceIn(entries.at(i), "balls[" + i + "].", replacer);
        }
        Node result = replaced.length > 0 ? scene.with(BallKeys.BALLS.name, Node.list(replaced)) : scene;
        Node loader = Loader.KEY.in(scene);
        return loader.isOn() ? result.with(Loader.KEY.name, replaceIn(loader, "loader.", replacer)) : result;
    }

    private static Node replaceIn(Node entry, String path, BinaryOperator<String> replacer) {
        Node result = entry;
        Node image = FaceKeys.IMAGE.in(entry);
        if (image.isOn()) {
            result = result.with(FaceKeys.IMAGE.name, replaced(image, path + FaceKeys.IMAGE.name, replacer));
        }
        Node images = FaceKeys.IMAGES.in(entry);
        Node[] replaced = new Node[images.size()];
        for (int i = 0; i < replaced.length; i++) {
            replaced[i] = replaced(images.at(i), path + FaceKeys.IMAGES.name + "[" + i + "]", replacer);
        }
        return replaced.length > 0 ? result.with(FaceKeys.IMAGES.name, Node.list(replaced)) : result;
    }

    /** An empty source stands for no image. */
    private static Node replaced(Node source, String path, BinaryOperator<String> replacer) {
        return source.text().isEmpty() ? source : Node.of(replacer.apply(path, source.text()));
    }
}
