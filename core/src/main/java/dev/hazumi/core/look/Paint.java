package dev.hazumi.core.look;

/** What fills or strokes a shape. */
public sealed interface Paint {
    /** Any CSS colour, var() and light-dark() included; the painter resolves it. */
    record Color(String css) implements Paint {}

    /**
     * A radial gradient around (x, y), in the art's units, that keeps its last colour beyond the radius. Gradients are
     * only light and shade laid over a {@link Color}, so a ball is recoloured by changing that colour alone.
     *
     * @param offsets rising from 0 to 1
     * @param colors one #rrggbbaa for each offset. Neighbours differ in alpha alone unless both are clear, so it does
     *     not matter whether a painter premultiplies
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed, and a List is dear in the browser.
    record Glow(double x, double y, double radius, double[] offsets, String[] colors) implements Paint {}
}
