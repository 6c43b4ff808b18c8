package dev.hazumi.export.vector;

import static dev.hazumi.export.vector.LottieJson.FULL_SIZE;
import static dev.hazumi.export.vector.LottieJson.OPAQUE;
import static dev.hazumi.export.vector.LottieJson.ORIGIN;
import static dev.hazumi.export.vector.LottieJson.ZERO;
import static dev.hazumi.export.vector.LottieJson.fixed;
import static dev.hazumi.export.vector.LottieJson.list;
import static dev.hazumi.export.vector.LottieJson.numbers;
import static dev.hazumi.export.vector.LottieJson.object;
import static dev.hazumi.export.vector.LottieJson.typed;

import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.scene.Node;
import java.util.ArrayList;
import java.util.List;

/** Outlines and paints as Lottie's shapes and styles. {@code unit} is px for each unit of an art. */
final class LottieShapes {
    /** How far the handles of a quarter circle reach, in radii. */
    private static final double KAPPA = 0.5523;

    private static final Node ROUND = Node.of(2);
    private static final Node NON_ZERO = Node.of(1);
    private static final Node RADIAL = Node.of(2);
    private static final Node PLAIN_TRANSFORM = typed("tr")
            .with("a", ORIGIN)
            .with("p", ORIGIN)
            .with("s", FULL_SIZE)
            .with("r", ZERO)
            .with("o", OPAQUE);

    private LottieShapes() {}

    /** Of outlines, and then the paints that they all take, from the front. */
    static Node group(List<Node> items) {
        return typed("gr").with("it", list(items).with(items.size(), PLAIN_TRANSFORM));
    }

    static Node box(Shape.Box box, double unit) {
        boolean round = box.corner() >= Math.max(box.halfWidth(), box.halfHeight());
        Node shape = typed(round ? "el" : "rc")
                .with("d", Node.of(1))
                .with("p", fixed(2, unit * box.x(), unit * box.y()))
                .with("s", fixed(2, 2 * unit * box.halfWidth(), 2 * unit * box.halfHeight()));
        return round ? shape : shape.with("r", fixed(2, unit * box.corner()));
    }

    static Node path(Shape.Path path, double unit) {
        double[] contour = new double[3 * path.points().length];
        for (int i = 0; i < contour.length; i++) {
            contour[i] = path.points()[i / 6 * 2 + i % 2];
        }
        return contour(contour, unit, path.stroke() == 0);
    }

    /** For one as {@link Faces.Letters} has it. */
    static Node contour(double[] contour, double unit, boolean closed) {
        return typed("sh").with("ks", bezier(contour, unit, closed));
    }

    static Node circleMask(double x, double y, double radius) {
        return object("mode", Node.of("a"))
                .with("inv", Node.of(false))
                .with("o", OPAQUE)
                .with("x", ZERO)
                .with("pt", bezier(circle(x, y, radius), 1, true));
    }

    static Node color(int argb, double stroke, double unit) {
        Node style = typed(stroke > 0 ? "st" : "fl")
                .with("c", fixed(3, level(argb >> 16), level(argb >> 8), level(argb), 1))
                .with("o", fixed(1, (argb >>> 24) / 2.55));
        return applied(style, unit * stroke);
    }

    static Node gradient(Paint.Glow glow, double stroke, double unit) {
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
        Node style = typed(stroke > 0 ? "gs" : "gf")
                .with("t", RADIAL)
                .with("s", fixed(2, unit * glow.x(), unit * glow.y()))
                .with("e", fixed(2, unit * (glow.x() + glow.radius()), unit * glow.y()))
                .with("h", ZERO)
                .with("a", ZERO)
                .with("g", object("p", Node.of(count)).with("k", fixed(3, stops)))
                .with("o", OPAQUE);
        return applied(style, unit * stroke);
    }

    /** As a line of this width in px or, at 0, as a fill. */
    private static Node applied(Node style, double width) {
        return width > 0
                ? style.with("lc", ROUND).with("lj", ROUND).with("w", fixed(2, width))
                : style.with("r", NON_ZERO);
    }

    private static Node bezier(double[] contour, double unit, boolean closed) {
        List<Node> before = new ArrayList<>();
        List<Node> points = new ArrayList<>();
        List<Node> after = new ArrayList<>();
        for (int i = 0; i < contour.length; i += 6) {
            double x = contour[i + 2];
            double y = contour[i + 3];
            before.add(numbers(2, unit * (contour[i] - x), unit * (contour[i + 1] - y)));
            points.add(numbers(2, unit * x, unit * y));
            after.add(numbers(2, unit * (contour[i + 4] - x), unit * (contour[i + 5] - y)));
        }
        return fixed(object("c", Node.of(closed))
                .with("v", list(points))
                .with("i", list(before))
                .with("o", list(after)));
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

    /** The lowest byte as a share. It lies a little above the level, because some players round down. */
    private static double level(int bits) {
        return Math.min(1, ((bits & 0xff) + ((bits & 0xff) == 0 ? 0 : 0.25)) / 255);
    }
}
