package dev.hazumi.export.vector;

import dev.hazumi.core.look.Paint;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.desktop.paint.Lettering;
import dev.hazumi.desktop.paint.Picture;
import dev.hazumi.export.picture.Png;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Faces as the pictures and videos have them. */
final class Java2dFaces implements Faces {
    /** The width of an average Latin letter, in font sizes; characters from U+2E80 on are taken as square. */
    private static final double LETTER = 0.62;

    private final Map<String, Double> advances = new HashMap<>();
    private final Map<String, Picture> pictures = new HashMap<>();

    @Override
    public double advance(String label) {
        return advances.computeIfAbsent(label, Java2dFaces::measure);
    }

    @Override
    public double aspect(String source) {
        Picture picture = pictures.computeIfAbsent(source, Picture::decode);
        return picture.width() / picture.height();
    }

    @Override
    public String png(String source, int width) {
        return dataUrl(pictures.computeIfAbsent(source, Picture::decode), width);
    }

    @Override
    public Letters letters(Shape.Text label, double pixelsPerUnit) {
        Lettering lettering = Lettering.of(label);
        List<Stamp> stamps = new ArrayList<>();
        for (Lettering.Emoji emoji : lettering.emoji()) {
            Rectangle2D box = emoji.box();
            int side = LottieArt.pixels(box.getWidth() * pixelsPerUnit);
            stamps.add(new Stamp(
                    dataUrl(emoji.picture(), side), side, side, box.getCenterX(), box.getCenterY(), box.getWidth()));
        }
        return new Letters(contours(lettering.outline().getPathIterator(null)), stamps);
    }

    private static double measure(String label) {
        try {
            return Lettering.of(new Shape.Text(label, 1, new Paint.Color("black")))
                    .advance();
        } catch (InvalidScene noFont) {
            // It is the viewer's browser that draws the label, so a font that is missing here is no reason to refuse.
            return label.codePoints()
                    .mapToDouble(point -> point < 0x2e80 ? LETTER : 1)
                    .sum();
        }
    }

    private static String dataUrl(Picture picture, int width) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(Png.RGBA.encode(picture.pixels(width)));
    }

    private static List<double[]> contours(PathIterator path) {
        List<List<double[]>> contours = new ArrayList<>();
        List<double[]> points = new ArrayList<>();
        double[] given = new double[6];
        for (; !path.isDone(); path.next()) {
            int kind = path.currentSegment(given);
            if (kind == PathIterator.SEG_MOVETO) {
                points = new ArrayList<>();
                contours.add(points);
            }
            if (kind == PathIterator.SEG_MOVETO || kind == PathIterator.SEG_LINETO) {
                points.add(new double[] {given[0], given[1], given[0], given[1], given[0], given[1]});
            } else if (kind != PathIterator.SEG_CLOSE) {
                double[] last = points.getLast();
                double[] next = new double[6];
                for (int d = 0; d < 2; d++) {
                    // The handles of a quadratic curve, as a cubic one, lie two thirds of the way to its control point.
                    boolean cubic = kind == PathIterator.SEG_CUBICTO;
                    next[2 + d] = given[cubic ? 4 + d : 2 + d];
                    next[4 + d] = next[2 + d];
                    last[4 + d] = cubic ? given[d] : (last[2 + d] + 2 * given[d]) / 3;
                    next[d] = cubic ? given[2 + d] : (next[2 + d] + 2 * given[d]) / 3;
                }
                points.add(next);
            }
        }
        return contours.stream()
                .map(contour -> contour.stream().flatMapToDouble(Arrays::stream).toArray())
                .toList();
    }
}
