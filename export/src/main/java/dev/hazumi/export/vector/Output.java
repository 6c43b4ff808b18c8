package dev.hazumi.export.vector;

import dev.hazumi.core.color.CssColor;
import dev.hazumi.core.look.Shape;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.vector.fit.Loop;
import dev.hazumi.export.vector.fit.Sprite;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * A fitted loop and the rest of what a writer needs.
 *
 * @param zoom px of the output for each px of the scene
 */
record Output(LoadedScene scene, Loop loop, double zoom, boolean dark, Faces faces) {
    /** A CSS colour as 0xAARRGGBB, in the theme of the export. */
    int argb(String css) {
        return CssColor.argb(css, dark);
    }

    double width() {
        return zoom * loop.view().width();
    }

    double height() {
        return zoom * loop.view().height();
    }

    /** For screen readers: the title, and the words on the balls. */
    String description() {
        Set<String> labels = new LinkedHashSet<>();
        for (Sprite sprite : loop.sprites()) {
            for (Sprite.Part part : sprite.parts()) {
                for (Shape shape : part.art().shapes) {
                    if (shape instanceof Shape.Text text) {
                        labels.add(text.text());
                    }
                }
            }
        }
        return labels.isEmpty() ? scene.title() : scene.title() + ": " + String.join(", ", labels);
    }
}
