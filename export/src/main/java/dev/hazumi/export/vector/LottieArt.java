package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.LottieKeys.fixed;
import static dev.hazumi.export.vector.LottieKeys.list;

import dev.hazumi.core.look.Art;
import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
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
    /** How far the handles of a quarter circle reach, in radii. */
    private static final double KAPPA = 0.5523;

    private static final String PLAIN_TRANSFORM = "{\"ty\":\"tr\",\"a\":" + fixed(0, 0, 0) + ",\"p\":" + fixed(0, 0, 0)
            + ",\"s\":" + fixed(0, 100, 100) + ",\"r\":" + fixed(0, 0) + ",\"o\":" + fixed(0, 100) + "}";

    /**
     * What one layer shows: shapes or a picture.
     *
     * @param label the words that it shows, or empty
     * @param members those of the layer's object that give its shapes, or the picture's mask
     */
    record Content(String label, String members, @Nullable Stamp stamp) {}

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
        List<String> groups = new ArrayList<>();
        for (int i = 0; i < art.shapes.length; i++) {
            Shape shape = art.shapes[i];
            if (shape instanceof Shape.Box box) {
                String paints = paint(box.paint(), box.stroke(), unit);
                while (i + 1 < art.shapes.length
                        && art.shapes[i + 1] instanceof Shape.Box next
                        && Boxes.coincide(box, next)) {
                    paints = paint(next.paint(), next.stroke(), unit) + "," + paints;
                    i++;
                }
                groups.add(0, group(outline(box, unit) + "," + paints));
            } else if (shape instanceof Shape.Path path) {
                groups.add(0, group(outline(path, unit) + "," + paint(path.paint(), path.stroke(), unit)));
            } else {
                flush(groups, "", contents);
                if (shape instanceof Shape.Text text) {
                    addLabel(text, unit, contents);
                } else {
                    contents.add(picture((Shape.Image) shape, unit));
                }
            }
        }
        flush(groups, "", contents);
        return contents;
    }

    private void addLabel(Shape.Text text, double unit, List<Content> contents) {
        Faces.Letters letters = output.faces().letters(text, unit);
        List<String> groups = new ArrayList<>();
        StringBuilder paths = new StringBuilder();
        for (double[] contour : letters.contours()) {
            paths.append("{\"ty\":\"sh\",\"ks\":" + bezier(contour, unit, true) + "},");
        }
        if (paths.length() > 0) {
            groups.add(group(paths + paint(text.paint(), 0, unit)));
        }
        flush(groups, text.text(), contents);
        for (Stamp stamp : letters.stamps()) {
            contents.add(new Content(text.text(), "", stamp));
        }
    }

    private Content picture(Shape.Image image, double unit) {
        double aspect = output.faces().aspect(image.source());
        double width = aspect * image.scale(aspect, 1);
        // The longer side is the one that is bounded.
        int wide = (int) Math.max(1, pixels(unit * width / Math.min(1, aspect)) * Math.min(1, aspect));
        int high = (int) Math.max(1, wide / aspect + 0.5);
        String png = pngs.computeIfAbsent(
                wide + image.source(), any -> output.faces().png(image.source(), wide));
        String mask = "";
        if (image.cover()) {
            double[] circle = circle(wide / 2.0, high / 2.0, image.radius() * wide / width);
            mask = ",\"hasMask\":true,\"masksProperties\":[{\"mode\":\"a\",\"inv\":false,\"o\":" + fixed(0, 100)
                    + ",\"x\":" + fixed(0, 0) + ",\"pt\":" + bezier(circle, 1, true) + "}]";
        }
        return new Content("", mask, new Stamp(png, wide, high, 0, 0, width));
    }

    private static double[] circle(double x, double y, double radius) {
        double[] points = new double[24];
        double dx = radius;
        double dy = 0;
        for (int i = 0; i < points.length; i += 6) {
            for (int handle = -1; handle <= 1; handle++) {
                points[i + 2 + 2 * handle] = x + dx - handle * KAPPA * dy;
                points[i + 3 + 2 * handle] = y + dy + handle * KAPPA * dx;
            }
            double turned = -dy;
            dy = dx;
            dx = turned;
        }
        return points;
    }

    private static void flush(List<String> groups, String label, List<Content> contents) {
        if (!groups.isEmpty()) {
            contents.add(new Content(label, ",\"shapes\":[" + String.join(",", groups) + "]", null));
            groups.clear();
        }
    }

    private static String group(String items) {
        return "{\"ty\":\"gr\",\"it\":[" + items + "," + PLAIN_TRANSFORM + "]}";
    }

    private static String outline(Shape.Box box, double unit) {
        String place = "\"d\":1,\"p\":" + fixed(2, unit * box.x(), unit * box.y()) + ",\"s\":"
                + fixed(2, 2 * unit * box.halfWidth(), 2 * unit * box.halfHeight());
        return box.corner() >= Math.max(box.halfWidth(), box.halfHeight())
                ? "{\"ty\":\"el\"," + place + "}"
                : "{\"ty\":\"rc\"," + place + ",\"r\":" + fixed(2, unit * box.corner()) + "}";
    }

    private static String outline(Shape.Path path, double unit) {
        double[] contour = new double[3 * path.points().length];
        for (int i = 0; i < contour.length; i++) {
            contour[i] = path.points()[i / 6 * 2 + i % 2];
        }
        return "{\"ty\":\"sh\",\"ks\":" + bezier(contour, unit, path.stroke() == 0) + "}";
    }

    /** For a contour as {@link Faces.Letters} has it. */
    private static String bezier(double[] contour, double unit, boolean closed) {
        List<String> before = new ArrayList<>();
        List<String> points = new ArrayList<>();
        List<String> after = new ArrayList<>();
        for (int i = 0; i < contour.length; i += 6) {
            double x = contour[i + 2];
            double y = contour[i + 3];
            before.add(list(2, unit * (contour[i] - x), unit * (contour[i + 1] - y)));
            points.add(list(2, unit * x, unit * y));
            after.add(list(2, unit * (contour[i + 4] - x), unit * (contour[i + 5] - y)));
        }
        return "{\"a\":0,\"k\":{\"c\":" + closed + ",\"v\":[" + String.join(",", points) + "],\"i\":["
                + String.join(",", before) + "],\"o\":[" + String.join(",", after) + "]}}";
    }

    private String paint(Paint paint, double stroke, double unit) {
        String line = stroke > 0 ? ",\"lc\":2,\"lj\":2,\"w\":" + fixed(2, unit * stroke) + "}" : ",\"r\":1}";
        if (paint instanceof Paint.Glow glow) {
            return "{\"ty\":\"" + (stroke > 0 ? "gs" : "gf") + "\",\"t\":2," + gradient(glow, unit) + line;
        }
        int argb = output.argb(((Paint.Color) paint).css());
        return "{\"ty\":\"" + (stroke > 0 ? "st" : "fl") + "\",\"c\":"
                + fixed(3, level(argb >> 16), level(argb >> 8), level(argb), 1) + ",\"o\":"
                + fixed(1, (argb >>> 24) / 2.55) + line;
    }

    private static String gradient(Paint.Glow glow, double unit) {
        int count = glow.offsets().length;
        // First each stop's offset and colour, then each one's offset and alpha.
        double[] stops = new double[6 * count];
        for (int i = 0; i < count; i++) {
            int rgb = Integer.parseInt(glow.colors()[i].substring(1, 7), 16);
            stops[4 * i] = glow.offsets()[i];
            for (int channel = 0; channel < 3; channel++) {
                stops[4 * i + 1 + channel] = level(rgb >> (16 - 8 * channel));
            }
            stops[4 * count + 2 * i] = glow.offsets()[i];
            stops[4 * count + 2 * i + 1] = Integer.parseInt(glow.colors()[i].substring(7), 16) / 255.0;
        }
        return "\"s\":" + fixed(2, unit * glow.x(), unit * glow.y()) + ",\"e\":"
                + fixed(2, unit * (glow.x() + glow.radius()), unit * glow.y()) + ",\"h\":" + fixed(0, 0) + ",\"a\":"
                + fixed(0, 0) + ",\"g\":{\"p\":" + count + ",\"k\":" + fixed(3, stops) + "},\"o\":" + fixed(0, 100);
    }

    /** The lowest byte as a share. It lies a little above the level, because some players round down. */
    private static double level(int bits) {
        return Math.min(1, ((bits & 0xff) + ((bits & 0xff) == 0 ? 0 : 0.25)) / 255);
    }
}
