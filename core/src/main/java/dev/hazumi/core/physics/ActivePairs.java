package dev.hazumi.core.physics;

/** The pairs that have a ball which is awake, kept up to date as balls wake and pairs are added. */
final class ActivePairs {
    /** Pairs of two balls that are awake, ordered so that those next to each other seldom share a ball. */
    int[] inner = {};

    int innerCount;
    /** Pairs with a solid, or with a ball that was asleep when they were listed. */
    int[] border = {};

    int borderCount;

    private final Balls balls;
    private final Neighbours neighbours;
    private final Sleep sleep;
    /** For each pair, the version at which it was listed. */
    private int[] listedAt = {};

    private int version;
    private int pairsSeen;
    private int awakeSeen;

    ActivePairs(Balls balls, Neighbours neighbours, Sleep sleep) {
        this.balls = balls;
        this.neighbours = neighbours;
        this.sleep = sleep;
    }

    void update() {
        Pairs pairs = neighbours.pairs;
        if (inner.length < pairs.normalImpulse.length) {
            inner = new int[pairs.normalImpulse.length];
            border = new int[inner.length];
            listedAt = new int[inner.length];
            version = 0;
        }
        if (version != neighbours.generation + sleep.version) {
            version = neighbours.generation + sleep.version;
            innerCount = 0;
            borderCount = 0;
            pairsSeen = 0;
            awakeSeen = sleep.awakeCount;
        }
        int laneLength = (pairs.count - pairsSeen + Tuning.LANES - 1) / Tuning.LANES;
        for (int start = pairsSeen; start < pairsSeen + laneLength; start++) {
            for (int pair = start; pair < pairs.count; pair += laneLength) {
                list(pair, pairs.target);
            }
        }
        pairsSeen = pairs.count;
        for (; awakeSeen < sleep.awakeCount; awakeSeen++) {
            for (int link = pairs.firstLink[sleep.awake[awakeSeen]]; link >= 0; link = pairs.nextLink[link]) {
                list(link >> 1, pairs.target);
            }
        }
    }

    private void list(int pair, int[] target) {
        int second = target[2 * pair];
        int states = balls.state[target[2 * pair + 1]] + (second < balls.count ? balls.state[second] : Balls.ASLEEP);
        if (states > Balls.AWAKE && listedAt[pair] != version) {
            listedAt[pair] = version;
            if (states == 2 * Balls.AWAKE) {
                inner[innerCount++] = pair;
            } else {
                border[borderCount++] = pair;
            }
        }
    }
}
