package dev.hazumi.core.scene;

/** The keys of an entry in {@code balls}: one ball, or a group. */
public final class BallKeys {
    public static final int SCATTER = 0;
    public static final int ROW = 1;

    public static final Key COUNT = Key.whole("count", 0, Limits.BALLS, 1).help("How many balls.");
    public static final Key POSITION = StageKeys.point("position")
            .help("The centre of a ball, or the middle of a group; by default placed from the seed.");
    public static final Key AREA = StageKeys.area("area")
            .help("Where to place them, as left, top, width and height; by default anywhere within the walls.");
    public static final Key LAYOUT = Key.choice("layout", Key.option("scatter"), Key.option("row"), Key.option("grid"))
            .help("How a group fills its area.");
    public static final Key VELOCITY = Key.numbers("velocity", 2, -Limits.SPEED, Limits.SPEED)
            .or(Node.numbers(0, 0))
            .help("At the start, px/s.");
    public static final Key SPEED =
            Key.number("speed", 0, Limits.SPEED, 0).help("Added to the velocity in a direction from the seed, px/s.");
    public static final Key SPIN = Key.number("spin", -1000, 1000, 0)
            .help("At the start, radians/s clockwise.")
            .extra();
    public static final Key RADIUS =
            Key.number("radius", Limits.LEAST_RADIUS, Limits.LENGTH, 12).help("In px.");
    public static final Key VARIETY =
            Key.number("variety", 0, 0.95, 0).help("By what share a group's radii differ, either way.");
    public static final Key MASS =
            Key.number("mass", 1e-6, 1e12).help("By default it follows area, and is 1 at radius 10.");
    public static final Key RESTITUTION =
            Key.number("restitution", 0, 1, 0.8).help("The share of speed that survives a bounce.");
    public static final Key FRICTION =
            Key.number("friction", 0, 10, 0.2).help("Grip, which makes a ball spin, roll and stop; 0 is none.");
    public static final Key COLOR = Key.of("color", Key.COLOR).help("By default the next one of the palette.");

    public static final Key DELAY =
            Key.number("delay", 0, Limits.SECONDS, 0).help("Seconds for which a ball hangs still before it starts.");
    public static final Key INTERVAL = Key.number("interval", 0, Limits.SECONDS, 0)
            .help("Seconds by which each ball of a group starts later than the one before.");
    public static final Key REPEAT = Key.flag("repeat", false)
            .help("After the last ball, the first is sent in again, without end.")
            .extra();
    public static final Key EMIT = Key.group("emit", REPEAT)
            .help("Keeps each ball out of the scene until it starts, so the group pours in from its area.");

    public static final Key ENTRY = Key.group(
            "",
            COUNT,
            POSITION,
            AREA,
            LAYOUT,
            VELOCITY,
            SPEED,
            SPIN,
            RADIUS,
            VARIETY,
            MASS,
            RESTITUTION,
            FRICTION,
            COLOR,
            FaceKeys.LABEL,
            FaceKeys.LABELS,
            FaceKeys.IMAGE,
            FaceKeys.IMAGES,
            FaceKeys.FACE,
            DELAY,
            INTERVAL,
            EMIT,
            PlayKeys.ON_CLICK,
            PlayKeys.TETHER);
    public static final Key BALLS =
            Key.list("balls", 0, Limits.BALLS, ENTRY).help("Single balls and, with count, groups.");

    private BallKeys() {}

    /** Whether an entry's balls stay out of the scene until something sends them in. */
    public static boolean waits(Node entry) {
        return EMIT.isOnIn(entry) || PlayKeys.ON_CLICK.isOnIn(entry);
    }
}
