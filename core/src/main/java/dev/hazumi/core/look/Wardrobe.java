package dev.hazumi.core.look;

import org.jspecify.annotations.Nullable;

/** Hands out the arts of each colour, made once, so that a painter keeps one picture for all the balls that share it. */
public final class Wardrobe {
    /** Only as many of the latest colours as a palette can have are searched, so all different ones stay linear. */
    private static final int REMEMBERED = 256;

    /** A ball of one colour, and the mark that it leaves. */
    public record Outfit(String color, Art body, Art mark) {}

    private final Look look;
    private final double halfHeight;
    private final String[] palette;
    private final @Nullable Outfit[] latest = new Outfit[REMEMBERED];
    private int made;

    /** For bodies of half width 1 and this half height. */
    public Wardrobe(Look look, double halfHeight) {
        this.look = look;
        this.halfHeight = halfHeight;
        palette = new String[look.colorCount()];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = look.color(i);
        }
    }

    /** That of a ball's own colour or, where that is empty, of the palette's for its number. */
    public Outfit outfit(String own, int ball) {
        String color = own.isEmpty() ? palette[ball % palette.length] : own;
        for (Outfit known : latest) {
            if (known != null && known.color.equals(color)) {
                return known;
            }
        }
        Outfit outfit = new Outfit(color, look.body(color, halfHeight), Look.ring(new Paint.Color(color)));
        latest[made++ % REMEMBERED] = outfit;
        return outfit;
    }
}
