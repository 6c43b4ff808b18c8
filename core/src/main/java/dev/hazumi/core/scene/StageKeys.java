package dev.hazumi.core.scene;

import dev.hazumi.core.math.Bounds;

/** The keys that set the stage: its size, gravity, walls and obstacles. */
public final class StageKeys {
    public static final Key SIZE = Key.numbers("size", 2, 1, Limits.LENGTH)
            .or(Node.numbers(320, 200))
            .help("Width and height in px. The scene is scaled to whatever shows it.");
    public static final Key SEED =
            Key.whole("seed", -2147483648.0, 2147483647, 1).help("Where all randomness comes from.");
    public static final Key GRAVITY = Key.numbers("gravity", 2, -Limits.SPEED, Limits.SPEED)
            .or(Node.numbers(0, 0))
            .help("Acceleration in px/s², rightwards and downwards.");
    public static final Key COLLISIONS = Key.flag("collisions", true).help("Whether balls meet each other.");

    public static final Key RESTITUTION = Key.number("restitution", 0, 1)
            .help("The share of speed that survives a bounce here; by default the ball's own.");
    public static final Key FRICTION =
            Key.number("friction", 0, 10).help("Grip, where 0 is none at all; by default the ball's own.");

    public static final Key LEFT = Key.flag("left", true).help("Whether the left wall is there.");
    public static final Key RIGHT = Key.flag("right", true).help("Whether the right wall is there.");
    public static final Key TOP = Key.flag("top", true).help("Whether the ceiling is there.");
    public static final Key BOTTOM = Key.flag("bottom", true).help("Whether the floor is there.");
    public static final Key FLOOR = Key.number("floor", 0, Limits.LENGTH, 0)
            .help("How far the floor is above the bottom edge, px, which leaves room for shadows.");
    public static final Key WALLS = Key.group("walls", RESTITUTION, FRICTION, LEFT, RIGHT, TOP, BOTTOM, FLOOR)
            .or(Node.of(true))
            .help("The four walls; false for none.");

    public static final Key SEGMENT = Key.list("segment", 2, 2, point("")).help("A straight bar between two points.");
    public static final Key THICKNESS =
            Key.number("thickness", 0, Limits.LENGTH, 2).help("Of a bar or an outline, px.");
    public static final Key CIRCLE = point("circle").help("A circle with this centre.");
    public static final Key RADIUS =
            Key.number("radius", Limits.LEAST_RADIUS, Limits.LENGTH, 12).help("Of a circle or a ring, px.");
    public static final Key COLOR = Key.of("color", Key.COLOR).help("By default the look's ink.");
    public static final Key OBSTACLES = Key.list(
                    "obstacles",
                    0,
                    Limits.OBSTACLES,
                    Key.group(
                            "",
                            SEGMENT,
                            CIRCLE,
                            ShapeKeys.RING,
                            ShapeKeys.BOX,
                            ShapeKeys.POLYGON,
                            RADIUS,
                            THICKNESS,
                            ShapeKeys.SIDES,
                            ShapeKeys.CORNER,
                            ShapeKeys.GAP,
                            ShapeKeys.HOLLOW,
                            ShapeKeys.OPEN,
                            ShapeKeys.ANGLE,
                            ShapeKeys.MOVE,
                            ShapeKeys.COPIES,
                            RESTITUTION,
                            FRICTION,
                            COLOR,
                            ShapeKeys.FILL))
            .help("Things that balls bounce off, each with one shape.");
    public static final Key CONTAINER = Key.group(
                    "container",
                    CIRCLE,
                    ShapeKeys.RING,
                    ShapeKeys.BOX,
                    ShapeKeys.POLYGON,
                    RADIUS,
                    THICKNESS,
                    ShapeKeys.SIDES,
                    ShapeKeys.CORNER,
                    ShapeKeys.GAP,
                    ShapeKeys.OPEN,
                    ShapeKeys.ANGLE,
                    ShapeKeys.MOVE,
                    RESTITUTION,
                    FRICTION,
                    COLOR,
                    ShapeKeys.FILL)
            .extra()
            .help("One hollow shape that the balls start in; by default a circle that fills the scene.");

    private StageKeys() {}

    public static Key point(String name) {
        return Key.numbers(name, 2, -Limits.LENGTH, Limits.LENGTH);
    }

    /** A rectangle as left, top, width and height. */
    public static Key area(String name) {
        return Key.numbers(name, 4, -Limits.LENGTH, Limits.LENGTH);
    }

    public static Bounds boundsOf(Node area) {
        double left = area.numberAt(0);
        double top = area.numberAt(1);
        return new Bounds(left, top, left + area.numberAt(2), top + area.numberAt(3));
    }

    /** The scene's own rectangle. */
    public static Bounds extent(Node scene) {
        Node size = SIZE.in(scene);
        return new Bounds(0, 0, size.numberAt(0), size.numberAt(1));
    }
}
