package dev.hazumi.editor.view;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.scene.Node;
import dev.hazumi.editor.export.NotedFaces;
import dev.hazumi.web.Json;

/** Measures and draws a scene's labels and images, for {@link NotedFaces}. */
final class FaceNotes {
    private final Browser browser;
    private final Picture picture;
    private Node advances = Node.EMPTY_OBJECT;
    private Node stamps = Node.EMPTY_OBJECT;
    private Node images = Node.EMPTY_OBJECT;

    FaceNotes(Browser browser, Picture picture) {
        this.browser = browser;
        this.picture = picture;
    }

    /** Only Lottie needs labels as pictures. */
    Node of(Frame frame, boolean withStamps) {
        for (int i = 0; i < frame.size(); i++) {
            for (Shape shape : frame.item(i).art.shapes) {
                if (shape instanceof Shape.Image image
                        && !images.get(image.source()).isOn()) {
                    images = images.with(
                            image.source(), Json.read(browser.describeImage(image.source(), NotedFaces.SIDE)));
                } else if (shape instanceof Shape.Text text
                        && !stamps.get(NotedFaces.stampName(text)).isOn()) {
                    String font = Shape.Text.WEIGHT + " 100px " + Shape.Text.FAMILIES;
                    advances = advances.with(text.text(), Node.of(browser.textWidth(font, text.text()) / 100));
                    stamps = stamps.with(NotedFaces.stampName(text), Node.of(withStamps ? stamp(text) : ""));
                }
            }
        }
        return Node.EMPTY_OBJECT
                .with("advances", advances)
                .with("stamps", stamps)
                .with("images", images);
    }

    private String stamp(Shape.Text text) {
        double radius = text.radius();
        Frame alone = new Frame(new Bounds(-radius, -radius, radius, radius), "transparent");
        alone.place(alone.add(new Art(radius, radius, text), Item.FACE, 0), 0, 0, 1, 1, 0, 0, 1);
        picture.paint(alone, NotedFaces.SIDE);
        return picture.canvas.toDataURL();
    }
}
