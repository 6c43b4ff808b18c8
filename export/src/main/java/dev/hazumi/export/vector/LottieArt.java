package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.LottieJson.list;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.vector.Faces.Stamp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Arts as the contents of Lottie layers. Players cannot be counted on to have fonts, so labels are outlines. */
final class LottieArt {
    /** Pictures have this many pixels for each px of the output, since a Lottie is mostly shown enlarged. */
    private static final double DENSITY = 4;

    private static final int LEAST_PIXELS = 64;
    private static final int MOST_PIXELS = 1024;

    /**
     * What one layer shows: shapes or a picture.
     *
     * @param label the words that it shows, or empty
     * @param items its shapes, or the picture's masks
     */
    record Content(String label, Node items, @Nullable Stamp stamp) {}

    private final Output output;
    private final Map<String, String> pngs = new HashMap<>();

    LottieArt(Output output) {
        this.output = output;
    }

    /** The width of the picture for something this many px wide: a power of two, so that like sizes share one. */
    static int pixels(double width) {
        int pixels = LEAST_PIXELS;
        while (pixels < MOST_PIXELS && pixels < DENSITY * width) {
            pixels *= 2;
        }
        return pixels;
    }

    /** From back to front, at {@code unit} px for each unit of the art. */
    List<Content> contents(Art art, double unit) {
        List<Content> contents = new ArrayList<>();
        // Lottie lists shapes and their paints from the front.
        List<Node> groups = new ArrayList<>();
        for (int i = 0; i < art.shapes.length; i++) {
            switch (art.shapes[i]) {
                case Shape.Box box -> {
                    List<Node> items = new ArrayList<>(
                            List.of(LottieShapes.box(box, unit), paint(box.paint(), box.stroke(), unit)));
                    while (i + 1 < art.shapes.length
                            && art.shapes[i + 1] instanceof Shape.Box next
                            && Boxes.coincide(box, next)) {
                        items.add(1, paint(next.paint(), next.stroke(), unit));
                        i++;
                    }
                    groups.addFirst(LottieShapes.group(items));
                }
                case Shape.Path path ->
                    groups.addFirst(LottieShapes.group(
                            List.of(LottieShapes.path(path, unit), paint(path.paint(), path.stroke(), unit))));
                case Shape.Text text -> {
                    flush(groups, "", contents);
                    addLabel(text, unit, contents);
                }
                case Shape.Image image -> {
                    flush(groups, "", contents);
                    contents.add(picture(image, unit));
                }
            }
        }
        flush(groups, "", contents);
        return contents;
    }

    private void addLabel(Shape.Text text, double unit, List<Content> contents) {
        Faces.Letters letters = output.faces().letters(text, unit);
        List<Node> groups = new ArrayList<>();
        List<Node> items = new ArrayList<>();
        for (double[] contour : letters.contours()) {
            items.add(LottieShapes.contour(contour, unit, true));
        }
        if (!items.isEmpty()) {
            items.add(paint(text.paint(), 0, unit));
            groups.add(LottieShapes.group(items));
        }
        flush(groups, text.text(), contents);
        for (Stamp stamp : letters.stamps()) {
            contents.add(new Content(text.text(), Node.list(), stamp));
        }
    }

    private Content picture(Shape.Image image, double unit) {
        double aspect = output.faces().aspect(image.source());
        double width = aspect * image.scale(aspect, 1);
        // The longer side is the one that is bounded.
        int wide = (int) Math.max(1, pixels(unit * width / Math.min(1, aspect)) * Math.min(1, aspect));
        int high = (int) Math.max(1, wide / aspect + 0.5);
        String png =
                pngs.computeIfAbsent(wide + image.source(), _ -> output.faces().png(image.source(), wide));
        Node masks = image.cover()
                ? Node.list(LottieShapes.circleMask(wide / 2.0, high / 2.0, image.radius() * wide / width))
                : Node.list();
        return new Content("", masks, new Stamp(png, wide, high, 0, 0, width));
    }

    private static void flush(List<Node> groups, String label, List<Content> contents) {
        if (!groups.isEmpty()) {
            contents.add(new Content(label, list(groups), null));
            groups.clear();
        }
    }

    private Node paint(Paint paint, double stroke, double unit) {
        return switch (paint) {
            case Paint.Glow glow -> LottieShapes.gradient(glow, stroke, unit);
            case Paint.Color(String css) -> LottieShapes.color(output.argb(css), stroke, unit);
        };
    }
}
