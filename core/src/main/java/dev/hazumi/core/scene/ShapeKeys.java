package dev.hazumi.core.scene;

/** The keys of containers, and of obstacles beyond plain bars and pegs. */
public final class ShapeKeys {
    private static final double FAR = Limits.LENGTH;

    public static final Key RING = Key.numbers("ring", 2, -FAR, FAR).extra().help("A hollow circle with this centre.");
    public static final Key BOX =
            Key.numbers("box", 4, -FAR, FAR).extra().help("A rectangle as left, top, width and height.");
    public static final Key POLYGON = Key.list("polygon", 3, 500, Key.numbers("", 2, -FAR, FAR))
            .extra()
            .help("Its corners in order; it may be concave.");
    public static final Key SIDES = Key.whole("sides", 0, 100, 0)
            .extra()
            .help("From 3 on, makes a circle or ring a regular polygon with a level top.");
    public static final Key CORNER =
            Key.number("corner", 0, FAR, 0).extra().help("The radius of a box's or polygon's corners, px.");
    public static final Key GAP = Key.number("gap", 0, 6.2, 0).extra().help("An opening at a ring's top, radians.");
    public static final Key HOLLOW = Key.flag("hollow", false).extra().help("Only the outline is solid.");
    public static final Key OPEN = Key.list("open", 0, 500, Key.whole("", 0, 499, 0))
            .extra()
            .help("Sides to leave out, counted from 0: clockwise from the top, or from a polygon's first corner.");
    public static final Key ANGLE =
            Key.number("angle", -1000, 1000, 0).extra().help("How far it is turned at the start, radians clockwise.");
    public static final Key FILL = Key.of("fill", Key.COLOR)
            .extra()
            .help("Inside a hollow shape; by default the look's ground in a container, and none elsewhere.");

    public static final Key SPIN = Key.number("spin", -1000, 1000, 0).help("Steady turning, radians/s clockwise.");
    public static final Key SWING = Key.number("swing", -1000, 1000, 0).help("Rocks this far either way, radians.");
    public static final Key SLIDE =
            Key.numbers("slide", 2, -FAR, FAR).or(Node.numbers(0, 0)).help("Slides this far either way, px.");
    public static final Key SECONDS =
            Key.number("seconds", 0.05, Limits.SECONDS, 4).help("For one swing or slide, there and back.");
    public static final Key PHASE = Key.number("phase", 0, 1, 0).help("The share of that which is over at the start.");
    public static final Key PIVOT =
            Key.numbers("pivot", 2, -FAR, FAR).help("What it turns around; by default its own middle.");
    public static final Key MOVE =
            Key.group("move", SPIN, SWING, SLIDE, SECONDS, PHASE, PIVOT).extra().help("Sets the shape in motion.");

    public static final Key COLUMNS =
            Key.whole("columns", 1, Limits.OBSTACLES, 1).help("How many across.");
    public static final Key ROWS = Key.whole("rows", 1, Limits.OBSTACLES, 1).help("How many down.");
    public static final Key STEP = Key.numbers("step", 2, -FAR, FAR)
            .or(Node.numbers(32, 32))
            .help("From one column to the next, and from one row to the next, px.");
    public static final Key SHIFT =
            Key.flag("shift", false).help("Every second row lies between the others' columns, and is one shorter.");
    public static final Key COPIES = Key.group("copies", COLUMNS, ROWS, STEP, SHIFT)
            .extra()
            .help("Repeats the obstacle rightwards and downwards.");

    private ShapeKeys() {}
}
