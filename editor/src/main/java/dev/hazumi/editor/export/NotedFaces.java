package dev.hazumi.editor.export;

import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.vector.Faces;
import java.util.List;

/** Faces for a worker, which can decode no SVG and encode no PNG at once: the page has noted all that it may ask. */
public record NotedFaces(Node notes) implements Faces {
    /** The width of each noted picture, px. Players scale it to the size that the file declares. */
    public static final int SIDE = 256;

    /** The name of the note that holds this label as a picture. */
    public static String stampName(Shape.Text label) {
        return (label.paint() instanceof Paint.Color color ? color.css() : "") + " " + label.text();
    }

    @Override
    public double advance(String label) {
        return notes.get("advances").get(label).number();
    }

    @Override
    public double aspect(String source) {
        return notes.get("images").get(source).get("aspect").number();
    }

    @Override
    public String png(String source, int width) {
        return notes.get("images").get(source).get("png").text();
    }

    @Override
    public Letters letters(Shape.Text label, double pixelsPerUnit) {
        String png = notes.get("stamps").get(stampName(label)).text();
        return new Letters(List.of(), List.of(new Stamp(png, SIDE, SIDE, 0, 0, 2 * label.radius())));
    }
}
