package dev.hazumi.core.scene;

/** How large a scene and its values may be. The command line, the Java API and the browser all apply these. */
public final class Limits {
    public static final int FORMAT_VERSION = 1;
    public static final int BALLS = 250_000;
    public static final int OBSTACLES = 10_000;
    /** Levels of lists and objects; the deepest real key is at 6. Hosts refuse deeper input while they parse it. */
    public static final int NESTING = 16;
    /** Sizes and coordinates, px. */
    public static final double LENGTH = 1_000_000;
    /** px. */
    public static final double LEAST_RADIUS = 0.1;
    /** Speeds in px/s, and accelerations in px/s². */
    public static final double SPEED = 100_000;
    /** Delays and durations, s. */
    public static final double SECONDS = 3600;
    /** Characters in a name, label, colour or line of help. */
    public static final int TEXT = 300;
    /** Mistakes reported for one scene; checking stops there. */
    public static final int PROBLEMS = 100;

    private Limits() {}
}
