package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Rows.AX;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.SHIFT;
import static dev.hazumi.core.physics.Rows.SPIN;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

/**
 * Puts balls to sleep one by one, and wakes them. A sleeper is as firm as a wall and costs nothing, and any neighbour
 * that moves wakes it. So a disturbance spreads through a pile as far as it moves anything, and no farther.
 */
final class Sleep {
    private static final double LOOK_SECONDS = Tuning.SLEEP_INTERVAL * World.STEP;

    /** The balls that are awake. One that wakes is added at the end. */
    final int[] awake;

    int awakeCount;

    private final World world;
    private final double[] rows;
    private final int[] states;
    /** By number, for how many looks in a row each ball has been still. */
    private final int[] stillLooks;
    /** The x and y of each ball at the last look. */
    private final double[] last;

    private boolean stale = true;

    Sleep(World world) {
        this.world = world;
        rows = world.rows;
        states = world.balls.state;
        awake = new int[states.length];
        stillLooks = new int[states.length];
        last = new double[2 * states.length];
    }

    /** A solid counts as asleep. */
    int state(int body) {
        return body < world.ground ? states[body >> SHIFT] : Balls.ASLEEP;
    }

    /** What stands for a ball in a contact: the ground if it sleeps. */
    int slot(int ball) {
        return state(ball) == Balls.AWAKE ? ball : world.ground;
    }

    /** Wakes a ball if the other, which it may touch, moves. */
    void disturb(int ball, int other) {
        if (slot(ball) != ball && stillness(other) == 0) {
            wake(ball);
        }
    }

    /** Brings {@link #awake} up to date after balls have come, gone or fallen asleep. */
    void refresh() {
        if (stale) {
            stale = false;
            world.triage.relist();
            awakeCount = 0;
            for (int i = 0; i < states.length; i++) {
                if (states[i] == Balls.AWAKE) {
                    awake[awakeCount++] = i << SHIFT;
                }
            }
        }
    }

    void wake(int ball) {
        if (states[ball >> SHIFT] == Balls.ASLEEP) {
            states[ball >> SHIFT] = Balls.AWAKE;
            stillLooks[ball >> SHIFT] = 0;
            world.triage.relist();
            if (!stale) {
                awake[awakeCount++] = ball;
            }
        }
    }

    /** Wakes a ball and keeps it awake for a while, however still it is. */
    void stir(int ball) {
        wake(ball);
        stillLooks[ball >> SHIFT] = 0;
    }

    void setState(int ball, int state) {
        states[ball >> SHIFT] = state;
        stale = true;
    }

    /** Puts to sleep each ball that has been still for long enough, and that touches none which moves. */
    void look() {
        for (int k = 0; k < awakeCount; k++) {
            int ball = awake[k];
            stillLooks[ball >> SHIFT] = (stillLooks[ball >> SHIFT] + 1) * stillness(ball);
            last[ball >> 3] = rows[ball + X];
            last[(ball >> 3) + 1] = rows[ball + Y];
        }
        stillLooks[world.balls.count] = 1;
        int[] bodies = world.contacts.bodies;
        for (int k = 0; k < world.contacts.end; k += Contacts.SIZE) {
            holdBack(bodies[k] >> SHIFT, bodies[k + 1] >> SHIFT);
            holdBack(bodies[k + 1] >> SHIFT, bodies[k] >> SHIFT);
        }
        for (int k = 0; k < awakeCount; k++) {
            int ball = awake[k];
            if (stillLooks[ball >> SHIFT] >= Tuning.SLEEP_LOOKS) {
                setState(ball, Balls.ASLEEP);
                rows[ball + VX] = 0;
                rows[ball + VY] = 0;
                rows[ball + SPIN] = 0;
            }
        }
    }

    /**
     * 1 if a ball is still, and else 0. It may creep by a little of its radius, and by no more than a little of what
     * its forces would move it. So weak gravity is not taken for rest, and without any force only a ball that has
     * stopped sleeps.
     */
    private int stillness(int ball) {
        double radius = rows[ball + RADIUS];
        double fall = Rows.bound(rows, ball + AX) * (LOOK_SECONDS * LOOK_SECONDS);
        double creep = Tuning.STILL_TRAVEL * (Math.min(radius, fall) + 0.001 * radius);
        double speed = Rows.bound(rows, ball + VX) + Math.abs(rows[ball + SPIN]) * radius;
        double way = Math.abs(rows[ball + X] - last[ball >> 3]) + Math.abs(rows[ball + Y] - last[(ball >> 3) + 1]);
        return Math.max(way, speed * (LOOK_SECONDS / Tuning.STILL_SPEED)) < creep ? 1 : 0;
    }

    /** Takes the last look back from a ball that would fall asleep beside one that moves. */
    private void holdBack(int number, int neighbour) {
        stillLooks[number] -= (stillLooks[neighbour] == 0 ? 1 : 0) & (stillLooks[number] >= Tuning.SLEEP_LOOKS ? 1 : 0);
    }
}
