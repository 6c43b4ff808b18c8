package dev.hazumi.web;

import dev.hazumi.core.look.Art;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Pictures of arts, each drawn once for a range of sizes, within a fixed amount of memory. */
final class Sprites {
    /** All the sprites of a painter together, 16 MB. Arts that no longer fit are drawn as paths. */
    private static final int MOST_PIXELS = 1 << 22;
    /** What a canvas is taken to cost apart from its pixels, which bounds the number of tiny ones. */
    private static final int OVERHEAD_PIXELS = 2048;
    /** Larger arts are mostly thin scenery, where a path touches far fewer pixels. */
    private static final int LONGEST_SIDE = 768;

    /** A picture that reaches this far from the art's origin, in the art's units. */
    record Sprite(@Nullable HTMLCanvasElement image, double halfWidth, double halfHeight, double resolution) {}

    private final Brush brush;
    private final JSObject byArt = newMap();
    private double pixels;

    Sprites(Brush brush) {
        this.brush = brush;
    }

    /** A sprite with more than {@code scale} pixels to the art's unit, and at most twice as many. */
    Sprite get(Art art, double scale) {
        double resolution = Math.pow(2, Math.floor(Math.log(scale) / Math.log(2) + 1));
        Sprite sprite = find(byArt, art, resolution);
        if (sprite == null) {
            sprite = render(art, resolution);
            keep(byArt, art, resolution, sprite);
        }
        return sprite;
    }

    private Sprite render(Art art, double resolution) {
        // A clear pixel all round keeps the edge smooth.
        double across = Math.ceil(art.halfWidth * resolution) + 1;
        double down = Math.ceil(art.halfHeight * resolution) + 1;
        double cost = 4 * across * down + OVERHEAD_PIXELS;
        HTMLCanvasElement image = null;
        if (2 * Math.max(across, down) <= LONGEST_SIDE && pixels + cost <= MOST_PIXELS) {
            pixels += cost;
            image = newCanvas(2 * across, 2 * down);
            CanvasRenderingContext2D context = (CanvasRenderingContext2D) image.getContext("2d");
            context.setTransform(resolution, 0, 0, resolution, across, down);
            brush.draw(context, art);
        }
        return new Sprite(image, across / resolution, down / resolution, resolution);
    }

    @JSBody(script = "return new Map();")
    private static native JSObject newMap();

    @JSBody(
            params = {"map", "art", "resolution"},
            script = "return (map.get(art) || map.set(art, {}).get(art))[resolution] || null;")
    private static native @Nullable Sprite find(JSObject map, Art art, double resolution);

    @JSBody(
            params = {"map", "art", "resolution", "sprite"},
            script = "map.get(art)[resolution] = sprite;")
    private static native void keep(JSObject map, Art art, double resolution, Sprite sprite);

    @JSBody(
            params = {"width", "height"},
            script = "return new OffscreenCanvas(width, height);")
    private static native HTMLCanvasElement newCanvas(double width, double height);
}
