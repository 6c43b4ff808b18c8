package dev.hazumi.web;

import dev.hazumi.core.look.Art;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;

/** Pictures of arts, each drawn once, within a fixed amount of memory. */
final class Sprites {
    /** A sprite's origin lies on a grid of this many steps to a pixel. */
    static final int PHASES = 4;

    /** 8 MB. */
    private static final int MOST_PIXELS = 2_000_000;
    /** What a canvas is taken to cost apart from its pixels, which bounds the number of tiny ones. */
    private static final int OVERHEAD_PIXELS = 4096;
    /** Larger arts are mostly thin scenery, where a path touches far fewer pixels. */
    private static final int LONGEST_SIDE = 512;

    /** A picture that reaches this many pixels from its centre. */
    static final class Sprite {
        final HTMLCanvasElement image;
        final double resolution;
        final int across;
        final int down;
        /** What a {@link Crowd} makes of the image. */
        @Nullable
        Int32Array texels;

        Sprite(double resolution, int across, int down) {
            this.resolution = resolution;
            this.across = across;
            this.down = down;
            image = newCanvas(2 * across, 2 * down);
        }
    }

    private final Brush brush;
    private final JSObject byArt = newMap();
    private double pixels;

    Sprites(Brush brush) {
        this.brush = brush;
    }

    /**
     * A picture with this many pixels to the art's unit, or null where there is no room for it.
     *
     * @param right how many {@link #PHASES} to the right of the centre the art's origin lies
     */
    @Nullable
    Sprite get(Art art, double resolution, int right, int below) {
        double key = resolution + 1e6 * (PHASES * right + below);
        Sprite sprite = find(byArt, art, key);
        // The margin has room for the phase, and keeps the edge smooth.
        double across = art.halfWidth * resolution + 2;
        double down = art.halfHeight * resolution + 2;
        double cost = 4 * across * down + OVERHEAD_PIXELS;
        if (sprite == null && 2 * Math.max(across, down) <= LONGEST_SIDE && pixels + cost <= MOST_PIXELS) {
            pixels += cost;
            sprite = new Sprite(resolution, (int) across, (int) down);
            CanvasRenderingContext2D context = (CanvasRenderingContext2D) sprite.image.getContext("2d");
            context.setTransform(
                    resolution,
                    0,
                    0,
                    resolution,
                    sprite.across + (double) right / PHASES,
                    sprite.down + (double) below / PHASES);
            brush.draw(context, art);
            keep(byArt, art, key, sprite);
        }
        return sprite;
    }

    @JSBody(script = "return new Map();")
    private static native JSObject newMap();

    @JSBody(
            params = {"map", "art", "key"},
            script = "return (map.get(art) || map.set(art, new Map()).get(art)).get(key) || null;")
    private static native @Nullable Sprite find(JSObject map, Art art, double key);

    @JSBody(
            params = {"map", "art", "key", "sprite"},
            script = "map.get(art).set(key, sprite);")
    private static native void keep(JSObject map, Art art, double key, Sprite sprite);

    @JSBody(
            params = {"width", "height"},
            script = "return new OffscreenCanvas(width, height);")
    static native HTMLCanvasElement newCanvas(int width, int height);
}
