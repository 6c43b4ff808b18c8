package dev.hazumi.core.physics;

/**
 * The state of every ball, in parallel arrays; px, seconds and radians. One more slot, at {@link #count}, stands for
 * whatever is immovable, so that the solver treats a wall as a ball of endless mass.
 */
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

    /** Gravity and the forces of this step, px/s². */
    final double[] ax;

    final double[] ay;
    /** The impulses of the ball's resting contacts in the last substep; 0 in free flight. */
    final double[] load;
    /** How hard inelastic impacts have lately knocked the ball about, px/s. */
    final double[] jostle;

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
        ax = column();
        ay = column();
        load = column();
        jostle = column();
        radius[count] = 1;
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

    /** How fast b's surface slides over a's, along the tangent (−ny, nx) of the normal from a to b. */
    double slip(int a, int b, double nx, double ny) {
        return (vy[b] - vy[a]) * nx - (vx[b] - vx[a]) * ny - spin[a] * radius[a] - spin[b] * radius[b];
    }

    /**
     * Gives b an impulse along the normal from a to b and one along its tangent, and a the opposite. They act at
     * {@code time}, 0 or less, so each ball's new path goes through where it was then.
     */
    void exchange(int a, int b, double nx, double ny, double normal, double tangent, double time) {
        double impulseX = normal * nx - tangent * ny;
        double impulseY = normal * ny + tangent * nx;
        knock(a, -impulseX, -impulseY, tangent, time);
        knock(b, impulseX, impulseY, tangent, time);
    }

    private void knock(int ball, double impulseX, double impulseY, double tangent, double time) {
        double lightness = inverseMass[ball];
        vx[ball] += impulseX * lightness;
        vy[ball] += impulseY * lightness;
        if (time < 0) {
            x[ball] -= impulseX * lightness * time;
            y[ball] -= impulseY * lightness * time;
        }
        if (tangent != 0) {
            double turn = tangent * Tuning.SPIN_RESPONSE * lightness / radius[ball];
            spin[ball] -= turn;
            angle[ball] += turn * time;
        }
    }
}
