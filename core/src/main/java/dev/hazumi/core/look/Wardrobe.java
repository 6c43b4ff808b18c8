package dev.hazumi.core.look;

import java.util.Arrays;

/** Hands out the arts of each colour, made once, so that a painter keeps one picture for all the balls that share it. */
public final class Wardrobe {
    /** Only this many of the latest colours are searched, which keeps a scene of all different ones linear. */
    private static final int REMEMBERED = 64;

    // The arts of the colour that was last chosen.
    public Art body;
    public Art mark;

    private final Look look;
    private final double halfHeight;
    private final String[] palette;
    private final String[] colors = new String[REMEMBERED];
    private final Art[] bodies = new Art[REMEMBERED];
    private final Art[] marks = new Art[REMEMBERED];
    private int made;

    /** For bodies of half width 1 and this half height. */
    public Wardrobe(Look look, double halfHeight) {
        this.look = look;
        this.halfHeight = halfHeight;
        palette = new String[look.colorCount()];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = look.color(i);
        }
        Arrays.fill(colors, "");
        body = Look.shadow();
        mark = body;
    }

    /** A ball's own colour or, where that is empty, the palette's for its number. */
    public String color(String own, int ball) {
        return own.isEmpty() ? palette[ball % palette.length] : own;
    }

    /** Sets {@link #body} and {@link #mark} to the arts of a colour. */
    public void choose(String color) {
        int slot = 0;
        while (slot < REMEMBERED && !color.equals(colors[slot])) {
            slot++;
        }
        if (slot == REMEMBERED) {
            slot = made++ % REMEMBERED;
            colors[slot] = color;
            bodies[slot] = look.body(color, halfHeight);
            marks[slot] = Look.ring(new Paint.Color(color));
        }
        body = bodies[slot];
        mark = marks[slot];
    }
}
