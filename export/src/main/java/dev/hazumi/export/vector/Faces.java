package dev.hazumi.export.vector;

import dev.hazumi.core.look.Shape;
import java.util.List;

/** What only a platform with fonts and image decoders knows about labels and pictures. */
public interface Faces {
    /** The width of a label in the font of {@link Shape.Text}, in font sizes. */
    double advance(String label);

    /** The width of a picture over its height. */
    double aspect(String source);

    /** A picture as a PNG of this width, in a data URL. Only Lottie asks. */
    String png(String source, int width);

    /** A label for players that have no fonts, with pictures fit for this many px to an art unit. Only Lottie asks. */
    Letters letters(Shape.Text label, double pixelsPerUnit);

    /**
     * A label in its art's units.
     *
     * @param contours to be filled by the non-zero rule; each is closed, and has six numbers for each of its points:
     *     the handle before it, the point, and the handle after it
     * @param stamps what has no outline, such as emoji
     */
    record Letters(List<double[]> contours, List<Stamp> stamps) {}

    /** A PNG in a data URL, its size in px, and its middle and width in the art's units. */
    record Stamp(String png, int pixelsWide, int pixelsHigh, double x, double y, double width) {}
}
