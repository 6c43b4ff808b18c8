package dev.hazumi.core.parts;

import dev.hazumi.core.physics.World;

/** A mouse, a finger, or the virtual pointer that the keys and the demonstration move. Places are in scene px. */
public final class Pointer {
    /** The throw is the mean velocity over this many seconds before letting go. */
    private static final double THROW_WINDOW = 0.1;
    /** Enough for the window at a mouse's 1,000 reports a second. */
    private static final int SAMPLES = 128;

    /** Whether it is over the scene. */
    public boolean active;

    public boolean down;
    /** Set by a press, and cleared after the next step. */
    public boolean pressed;

    public double x;
    public double y;
    /** The ball that it holds, or -1. A ball that it let go of stays here until the next step throws it. */
    public int held = -1;

    int id;
    double throwX;
    double throwY;

    // The latest places, round in a ring.
    private final double[] sampleTime = new double[SAMPLES];
    private final double[] sampleX = new double[SAMPLES];
    private final double[] sampleY = new double[SAMPLES];

    private int sampleCount;
    private double lastTime;

    void move(double toX, double toY, double seconds) {
        int at = sampleCount++ % SAMPLES;
        active = true;
        x = toX;
        y = toY;
        lastTime = seconds;
        sampleX[at] = toX;
        sampleY[at] = toY;
        sampleTime[at] = seconds;
    }

    void press(int ball, double seconds) {
        sampleCount = 0;
        move(x, y, seconds);
        down = true;
        pressed = true;
        held = ball;
    }

    /** Lets go, with the mean velocity from the oldest sample in the window to the newest. */
    void release(double seconds) {
        down = false;
        throwX = 0;
        throwY = 0;
        for (int n = Math.max(0, sampleCount - SAMPLES); n < sampleCount; n++) {
            int at = n % SAMPLES;
            if (seconds - sampleTime[at] <= THROW_WINDOW) {
                double span = Math.max(World.STEP, lastTime - sampleTime[at]);
                throwX = (x - sampleX[at]) / span;
                throwY = (y - sampleY[at]) / span;
                return;
            }
        }
    }
}
