package dev.hazumi.core.look;

import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Node;

/** A scene's {@code look}: the one description of its colours, shading and shadows. Painters only draw the arts. */
public final class Look {
    public static final int NO_SHADOW = 1;
    public static final int FLOOR_SHADOW = 2;
    public static final int DROP_SHADOW = 3;

    private static final int FLAT = 1;
    private static final int GLOSSY = 2;
    /** Six colours each, as rrggbb, in the order of {@link #PALETTE}; all stand out on light and on dark. */
    private static final String PALETTES = "ff6b57ffb43a2fc6a03f9bff8566ffff7eb6"
            + "1f7aff22b8e62ed3b75b5ff07fd4ff1492c9"
            + "ff5d5dff8f3fffc53df0568fb455d6ff7a66"
            + "2f9e6a8cc63fe9c04517a398d98a465bbf8a"
            + "ffadadffd6a0a8e6c1a0c8ffc6b5ffffbfe1"
            + "4b55638b94a36b7483b6bcc75a6372a0a8b5";

    public static final Key PALETTE = Key.choice(
                    "palette",
                    Key.option("candy"),
                    Key.option("ocean"),
                    Key.option("sunset"),
                    Key.option("forest"),
                    Key.option("pastel"),
                    Key.option("slate"))
            .help("The colours that balls take in turn.");
    public static final Key COLORS = Key.list("colors", 0, 256, Key.of("", Key.COLOR))
            .help("Your own colours, in place of the palette; var(--name) and light-dark() work.");
    public static final Key BACKGROUND = Key.of("background", Key.COLOR)
            .or(Node.of("light-dark(#f8f5ef, #17161f)"))
            .help("Behind everything; it may be transparent.");
    public static final Key GROUND = Key.of("ground", Key.COLOR)
            .or(Node.of("light-dark(#6b4e2312, #ffffff0d)"))
            .help("Laid over the background below a raised floor.");
    public static final Key INK = Key.of("ink", Key.COLOR)
            .or(Node.of("light-dark(#57526b, #aaa5c2)"))
            .help("Of obstacles and the demonstration pointer.");
    public static final Key SHADING = Key.choice(
                    "shading", Key.option("soft"), Key.option("flat"), Key.option("glossy"))
            .help("How light falls on a ball.");
    public static final Key OUTLINE = Key.number("outline", 0, 0.5, 0)
            .help("The width of a line in ink around each ball, as a share of its radius.")
            .extra();
    public static final Key SHADOW = Key.choice(
                    "shadow", Key.option("auto"), Key.option("none"), Key.option("floor"), Key.option("drop"))
            .help("On the floor, or just behind each ball as on a table; auto takes the floor under gravity.");
    public static final Key SQUASH =
            Key.number("squash", 0, 0.6, 0.2).help("By what share the hardest impact flattens a ball.");
    public static final Key STRETCH =
            Key.number("stretch", 0, 2, 0).help("By what share a ball lengthens per 100 px/s of speed, up to a half.");
    public static final Key MARKS = Key.flag("marks", true).help("Whether an impact leaves a short fading ring.");
    public static final Key TRAIL_SECONDS = Key.number("seconds", 0.05, 2, 0.25).help("How far back it reaches.");
    public static final Key TRAIL_OPACITY = Key.number("opacity", 0, 1, 0.5).help("Right behind the ball.");
    public static final Key TRAIL =
            Key.group("trail", TRAIL_SECONDS, TRAIL_OPACITY).extra().help("A fading tail behind each ball.");
    public static final Key KEY = Key.group(
                    "look",
                    PALETTE,
                    COLORS,
                    BACKGROUND,
                    GROUND,
                    INK,
                    SHADING,
                    OUTLINE,
                    SHADOW,
                    SQUASH,
                    STRETCH,
                    MARKS,
                    TRAIL)
            .help("How the scene is drawn. None of it changes the motion.");

    public final Node settings;

    public Look(Node scene) {
        settings = KEY.in(scene);
    }

    /** The look of plain discs. */
    public static Look flat() {
        return new Look(Node.EMPTY_OBJECT.with(KEY.name, Node.EMPTY_OBJECT.with(SHADING.name, Node.of("flat"))));
    }

    public String background() {
        return BACKGROUND.in(settings).text();
    }

    public Paint.Color paint(Key color) {
        return new Paint.Color(color.in(settings).text());
    }

    public int colorCount() {
        int own = COLORS.in(settings).size();
        return own > 0 ? own : 6;
    }

    /** The colour whose turn it is, for an index below {@link #colorCount}. */
    public String color(int index) {
        int at = 6 * (6 * PALETTE.choiceIn(settings) + index);
        Node own = COLORS.in(settings).at(index);
        return own.isOn() ? own.text() : "#" + PALETTES.substring(at, at + 6);
    }

    /** A shaded ball of radius 1 or, with a greater half height, an upright capsule. */
    public Art body(String color, double halfHeight) {
        int shading = SHADING.choiceIn(settings);
        double outline = OUTLINE.numberIn(settings, 0);
        int fills = shading == FLAT ? 1 : shading == GLOSSY ? 5 : 3;
        Shape[] shapes = new Shape[outline > 0 ? fills + 1 : fills];
        double top = 1 - halfHeight;
        for (int i = 0; i < fills; i++) {
            Paint paint = i == 0 ? new Paint.Color(color) : light(i, top, halfHeight);
            shapes[i] = new Shape.Box(0, 0, 1, halfHeight, 1, paint, 0);
        }
        if (outline > 0) {
            double inset = outline / 2;
            shapes[fills] = new Shape.Box(0, 0, 1 - inset, halfHeight - inset, 1 - inset, paint(INK), outline);
        }
        return new Art(1, halfHeight, shapes);
    }

    /** A soft dark disc of radius 1. */
    public static Art shadow() {
        return new Art(1, 1, Shape.Box.circle(1, glow(0, 0, 1, "#0a0414", 0.12, "64", 0.55, "22", "00"), 0));
    }

    /** The mark of a touch, of radius 1. Pale within and dark around, it shows on any ball and any background. */
    public Art pointer() {
        return new Art(
                1, 1, Shape.Box.circle(0.9, new Paint.Color("#ffffffc0"), 0), Shape.Box.circle(0.9, paint(INK), 0.2));
    }

    /** A thin ring of radius 1. */
    public static Art ring(Paint paint) {
        return new Art(1, 1, Shape.Box.circle(0.94, paint, 0.12));
    }

    /**
     * Shade and light, and for gloss the lamp's reflection and light thrown back from below. The shade is a plum rather than black, which would muddy the warm colours.
     */
    private static Paint light(int layer, double top, double size) {
        return switch (layer) {
            case 1 -> glow(-0.3, top - 0.38, 0.5 + size, "#2b0b3d", 0.45, "00", 0.78, "1a", "46");
            case 2 -> glow(-0.34, top - 0.42, 1, "#ffffff", 0.1, "60", 0.5, "24", "00");
            case 3 -> glow(-0.38, top - 0.48, 0.22, "#ffffff", 0.5, "e6", 0.8, "60", "00");
            default -> glow(-0.15, top - 0.2, 2 * size - 0.74, "#ffffff", 0.86, "00", 0.95, "26", "5c");
        };
    }

    private static Paint glow(
            double x,
            double y,
            double radius,
            String rgb,
            double from,
            String first,
            double via,
            String second,
            String last) {
        return new Paint.Glow(
                x, y, radius, new double[] {from, via, 1}, new String[] {rgb + first, rgb + second, rgb + last});
    }
}
