package dev.hazumi.core.physics;

/** The state of every ball, in parallel arrays; px, seconds and radians. */
public final class Balls {
    /** Not in the scene: not yet emitted, or removed. */
    public static final int ABSENT = 0;

    public static final int ASLEEP = 1;
    public static final int AWAKE = 2;

    public final int count;
    public final int[] state;
    public final double[] x;
    public final double[] y;
    public final double[] vx;
    public final double[] vy;
    /** Clockwise on the screen. */
    public final double[] angle;

    public final double[] spin;
    public final double[] radius;
    public final double[] inverseMass;
    public final double[] restitution;
    public final double[] friction;

    public Balls(int count) {
        this.count = count;
        state = new int[count + 1];
        x = column();
        y = column();
        vx = column();
        vy = column();
        angle = column();
        spin = column();
        radius = column();
        inverseMass = column();
        restitution = column();
        friction = column();
    }

    /** A new array with a place for each ball. */
    public double[] column() {
        return new double[count + 1];
    }

    public boolean isPresent(int ball) {
        return state[ball] != ABSENT;
    }

    public double speed(int ball) {
        return Math.sqrt(vx[ball] * vx[ball] + vy[ball] * vy[ball]);
    }
}
