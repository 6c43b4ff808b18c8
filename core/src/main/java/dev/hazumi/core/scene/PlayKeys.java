package dev.hazumi.core.scene;

/** The keys for clicks, tilt, strings and the page around a scene. */
public final class PlayKeys {
    public static final Key SELECTOR = Key.text("selector", 4096).help("A CSS selector for the solid elements.");
    public static final Key PADDING =
            Key.number("padding", 0, Limits.LENGTH, 0).help("Room kept around each, in the scene's px.");
    public static final Key PAGE = Key.group("page", SELECTOR, PADDING, StageKeys.RESTITUTION, StageKeys.FRICTION)
            .extra()
            .help("In a browser, balls bounce off the page's own elements.");

    public static final Key STRENGTH = Key.number("strength", 0, Limits.SPEED)
            .help("Gravity with the device upright, px/s²; by default the scene's own, or 900.");
    public static final Key TILT =
            Key.group("tilt", STRENGTH).extra().help("Gravity follows the tilt of a phone or tablet.");

    public static final Key REACH = Key.number("radius", 1, Limits.LENGTH, 110).help("How far it reaches, px.");
    public static final Key SPEED = Key.number("speed", 0, Limits.SPEED, 520)
            .help("What a ball right at the pointer gains, px/s; it falls evenly to zero at the edge.");
    public static final Key BURST =
            Key.group("burst", REACH, SPEED).extra().help("A click, Enter or Space scatters the balls around it.");

    public static final Key COUNT = Key.whole("count", 1, Limits.BALLS, 1).help("Balls for each click.");
    public static final Key LIFE =
            Key.number("life", 0.1, Limits.SECONDS).help("Seconds until a ball has faded away; by default it stays.");
    public static final Key ON_CLICK = Key.group("onClick", COUNT, LIFE)
            .extra()
            .help("The group waits, and each click, Enter or Space sends some from the pointer, oldest first.");

    public static final Key CLICKS =
            Key.whole("clicks", 0, 1000, 5).extra().help("How often it clicks in that time, where clicks do anything.");

    public static final Key LENGTH = Key.number("length", 1, Limits.LENGTH)
            .help("To the ball's centre, px; by default as far as the anchor is, or 100.");
    public static final Key ANCHOR =
            StageKeys.point("anchor").help("Where it is tied; by default straight above each ball.");
    public static final Key RAISE =
            Key.number("raise", -3.15, 3.15, 0).help("How far balls start drawn aside, radians clockwise.");
    public static final Key RAISED =
            Key.whole("raised", 0, Limits.BALLS, 1).help("How many start so, from the side they are drawn to.");
    public static final Key TETHER =
            Key.group("tether", LENGTH, ANCHOR, RAISE, RAISED).extra().help("Hangs each ball on a string.");

    private PlayKeys() {}
}
