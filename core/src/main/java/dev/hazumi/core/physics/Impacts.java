package dev.hazumi.core.physics;

/** The impacts of the last step, in order of time. */
public final class Impacts {
    /** In place of a ball's number, for what was hit. */
    public static final int WALL = -1;

    public static final int OBSTACLE = -2;

    private static final int FIELDS = 9;

    /** The time at which the world's clock read zero; a restart moves it. */
    public double origin;

    private double[] values;
    private int count;

    public Impacts(int balls) {
        values = new double[FIELDS * balls + Room.SPARE];
    }

    public int count() {
        return count;
    }

    /** Seconds since the scene began. */
    public double time(int impact) {
        return origin + values[FIELDS * impact];
    }

    public int ball(int impact) {
        return (int) values[FIELDS * impact + 1];
    }

    /** Another ball's number, {@link #WALL} or {@link #OBSTACLE}. */
    public int other(int impact) {
        return (int) values[FIELDS * impact + 2];
    }

    /** Where the two touched. */
    public double x(int impact) {
        return values[FIELDS * impact + 3];
    }

    public double y(int impact) {
        return values[FIELDS * impact + 4];
    }

    /** The unit normal, from the ball towards what it hit. */
    public double normalX(int impact) {
        return values[FIELDS * impact + 5];
    }

    public double normalY(int impact) {
        return values[FIELDS * impact + 6];
    }

    /** How fast the two closed along the normal, px/s. */
    public double speed(int impact) {
        return values[FIELDS * impact + 7];
    }

    /** Along the normal, in mass × px/s. */
    public double impulse(int impact) {
        return values[FIELDS * impact + 8];
    }

    public void clear() {
        count = 0;
    }

    /** Notes the impact of a touch, at a point this far along its normal from (x, y). */
    void add(Touch touch, int ball, int other, double x, double y, double distance, double impulse) {
        int at = FIELDS * count++;
        values = Room.in(values, at + FIELDS);
        double[] row = values;
        row[at] = touch.end + touch.time;
        row[at + 1] = ball;
        row[at + 2] = other;
        row[at + 3] = x + touch.normalX * distance;
        row[at + 4] = y + touch.normalY * distance;
        row[at + 5] = touch.normalX;
        row[at + 6] = touch.normalY;
        row[at + 7] = touch.closing;
        row[at + 8] = impulse;
    }
}
