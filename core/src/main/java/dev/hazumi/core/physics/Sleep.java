package dev.hazumi.core.physics;

/**
 * Puts balls to sleep one by one, and wakes them. A sleeper is as firm as a wall and costs nothing, and any neighbour
 * that moves wakes it. So a disturbance spreads through a pile as far as it moves anything, and no farther.
 */
final class Sleep {
    private static final double LOOK_SECONDS = Tuning.SLEEP_INTERVAL * World.STEP;

    /** The balls that are awake. One that wakes is added at the end. */
    final int[] awake;

    int awakeCount;
    /** Counts the times that balls left {@link #awake}, after which what was derived from it is stale. */
    int version;

    private final Balls balls;
    /** For how many looks in a row each ball has been still. */
    private final int[] stillLooks;
    /** Where each ball was at the last look. */
    private final double[] lastX;

    private final double[] lastY;
    private boolean stale = true;

    Sleep(Balls balls) {
        this.balls = balls;
        awake = new int[balls.count];
        stillLooks = new int[balls.count + 1];
        lastX = balls.column();
        lastY = balls.column();
    }

    /** Brings {@link #awake} up to date after balls have come, gone or fallen asleep. */
    void refresh() {
        if (stale) {
            stale = false;
            version++;
            awakeCount = 0;
            for (int i = 0; i < balls.count; i++) {
                if (balls.state[i] == Balls.AWAKE) {
                    awake[awakeCount++] = i;
                }
            }
        }
    }

    void wake(int ball) {
        if (balls.state[ball] == Balls.ASLEEP) {
            balls.state[ball] = Balls.AWAKE;
            stillLooks[ball] = 0;
            if (!stale) {
                awake[awakeCount++] = ball;
            }
        }
    }

    /** Wakes a ball and keeps it awake for a while, however still it is. */
    void stir(int ball) {
        wake(ball);
        stillLooks[ball] = 0;
    }

    void setState(int ball, int state) {
        balls.state[ball] = state;
        stillLooks[ball] = 0;
        stale = true;
    }

    /** Puts to sleep each ball that has been still for long enough, and that touches none which moves. */
    void look(Contacts contacts) {
        for (int k = 0; k < awakeCount; k++) {
            int i = awake[k];
            stillLooks[i] = isStill(i) ? stillLooks[i] + 1 : 0;
            lastX[i] = balls.x[i];
            lastY[i] = balls.y[i];
        }
        stillLooks[balls.count] = 1;
        for (int k = 0; k < contacts.count; k++) {
            holdBack(contacts.first[k], contacts.second[k]);
            holdBack(contacts.second[k], contacts.first[k]);
        }
        for (int k = 0; k < awakeCount; k++) {
            int i = awake[k];
            if (stillLooks[i] >= Tuning.SLEEP_LOOKS) {
                setState(i, Balls.ASLEEP);
                balls.vx[i] = 0;
                balls.vy[i] = 0;
                balls.spin[i] = 0;
            }
        }
    }

    /**
     * A ball may creep by a little of its radius, and by no more than a little of what its forces would move it. So
     * weak gravity is not taken for rest, and without any force only a ball that has stopped sleeps.
     */
    boolean isStill(int i) {
        double fall = (Math.abs(balls.ax[i]) + Math.abs(balls.ay[i])) * (LOOK_SECONDS * LOOK_SECONDS);
        double radius = balls.radius[i];
        double creep = Tuning.STILL_TRAVEL * ((radius < fall ? radius : fall) + 0.001 * radius);
        double speed = Math.abs(balls.vx[i]) + Math.abs(balls.vy[i]) + Math.abs(balls.spin[i]) * radius;
        return Math.abs(balls.x[i] - lastX[i]) + Math.abs(balls.y[i] - lastY[i]) < creep
                && speed * LOOK_SECONDS < Tuning.STILL_SPEED * creep;
    }

    private void holdBack(int ball, int neighbour) {
        if (stillLooks[neighbour] == 0 && stillLooks[ball] >= Tuning.SLEEP_LOOKS) {
            stillLooks[ball] = Tuning.SLEEP_LOOKS - 1;
        }
    }
}
