package dev.hazumi.core.physics;

/** Puts balls to sleep and wakes them. Balls that touch form an island, which sleeps and wakes as one. */
final class Islands {
    /** Counts every change of a ball's state, so that lists of what is awake know when they are stale. */
    int changes = 1;

    int awakeCount;

    private final Balls balls;
    private final int[] awake;
    private int changesListed;
    /** While sleeping, the next ball of the same island, round in a ring. */
    private final int[] next;

    private final int[] parent;
    /** For how many looks in a row each ball has been still. */
    private final int[] stillLooks;

    private final int[] leastLooks;
    private final double[] lastX;
    private final double[] lastY;

    Islands(Balls balls) {
        this.balls = balls;
        awake = new int[balls.count];
        next = new int[balls.count];
        parent = new int[balls.count];
        stillLooks = new int[balls.count];
        leastLooks = new int[balls.count];
        lastX = balls.column();
        lastY = balls.column();
    }

    /** The balls that are awake, in order; {@link #awakeCount} says how many. */
    int[] listAwake() {
        if (changesListed != changes) {
            changesListed = changes;
            awakeCount = 0;
            for (int i = 0; i < balls.count; i++) {
                if (balls.state[i] == Balls.AWAKE) {
                    awake[awakeCount++] = i;
                }
            }
        }
        return awake;
    }

    void wake(int ball) {
        for (int i = ball; balls.state[i] == Balls.ASLEEP; i = next[i]) {
            setState(i, Balls.AWAKE);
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
        changes++;
    }

    /** Puts to sleep each island whose balls have all been still for long enough. */
    void settle(Contacts contacts) {
        listAwake();
        boolean anyReady = false;
        for (int k = 0; k < awakeCount; k++) {
            int i = awake[k];
            stillLooks[i] = isStill(i) ? stillLooks[i] + 1 : 0;
            anyReady |= stillLooks[i] >= Tuning.SLEEP_LOOKS;
            lastX[i] = balls.x[i];
            lastY[i] = balls.y[i];
            leastLooks[i] = stillLooks[i];
            parent[i] = i;
            next[i] = i;
        }
        for (int k = 0; anyReady && k < contacts.count; k++) {
            if (contacts.second[k] < balls.count) {
                join(root(contacts.first[k]), root(contacts.second[k]));
            }
        }
        for (int k = 0; anyReady && k < awakeCount; k++) {
            int i = awake[k];
            if (leastLooks[root(i)] >= Tuning.SLEEP_LOOKS) {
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
    private boolean isStill(int i) {
        double seconds = Tuning.SLEEP_INTERVAL * World.STEP;
        double fall = (Math.abs(balls.ax[i]) + Math.abs(balls.ay[i])) * seconds * seconds;
        double radius = balls.radius[i];
        double creep = Tuning.STILL_TRAVEL * (Math.min(radius, fall) + 0.001 * radius);
        double moved = Math.abs(balls.x[i] - lastX[i]) + Math.abs(balls.y[i] - lastY[i]);
        return moved < creep && (balls.speed(i) + Math.abs(balls.spin[i]) * radius) * seconds < 4 * creep;
    }

    private int root(int ball) {
        int i = ball;
        while (parent[i] != i) {
            parent[i] = parent[parent[i]];
            i = parent[i];
        }
        return i;
    }

    private void join(int a, int b) {
        if (a != b) {
            int root = Math.min(a, b);
            parent[a + b - root] = root;
            leastLooks[root] = Math.min(leastLooks[a], leastLooks[b]);
            // Swapping two successors makes one ring of two.
            int afterA = next[a];
            next[a] = next[b];
            next[b] = afterA;
        }
    }
}
