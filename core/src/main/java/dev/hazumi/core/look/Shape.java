package dev.hazumi.core.look;

/** One layer of an {@link Art}, in the art's own units. These four kinds are all that a painter has to draw. */
public sealed interface Shape {
    /**
     * A rectangle with round corners, centred on (x, y): a circle or a capsule where the corner equals a half side.
     *
     * @param stroke the width of its outline, centred on the edge, or 0 to fill it
     */
    record Box(double x, double y, double halfWidth, double halfHeight, double corner, Paint paint, double stroke)
            implements Shape {
        public static Box circle(double radius, Paint paint, double stroke) {
            return new Box(0, 0, radius, radius, radius, paint, stroke);
        }
    }

    /**
     * Straight lines through x, y, x, y, …, with round joins and ends.
     *
     * @param stroke the width of the line, or 0 to fill the polygon
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed, and a List is dear in the browser.
    record Path(double[] points, Paint paint, double stroke) implements Shape {}

    /** One line of text, centred on the origin and as large as fits in a circle of this radius. */
    record Text(String text, double radius, Paint paint) implements Shape {
        /** CSS font families; a painter without them takes the platform's sans-serif. */
        public static final String FAMILIES = "Arial, Helvetica, 'Liberation Sans', sans-serif";

        public static final int WEIGHT = 700;
        /** How far the baseline lies below the origin, in font sizes. */
        public static final double BASELINE = 0.355;

        /** The font size for text that is {@code advance} font sizes wide: its box's diagonal spans the circle. */
        public double fontSize(double advance) {
            return 2 * radius / Math.sqrt(advance * advance + 1);
        }
    }

    /**
     * A picture centred on the origin and clipped to a circle of this radius.
     *
     * @param source a data URL, or a path or URL relative to the scene's file
     * @param cover whether it fills the circle; otherwise all of it shows
     */
    record Image(String source, double radius, boolean cover) implements Shape {
        /** The art units per pixel at which to draw a picture of this size. */
        public double scale(double width, double height) {
            return 2 * radius / (cover ? Math.min(width, height) : Math.sqrt(width * width + height * height));
        }
    }
}
