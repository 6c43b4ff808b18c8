package dev.hazumi.core.parts;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;

/** A scene's entries spelled out ball by ball, with how each ball starts. */
public final class Roster {
    public final Node entries;
    public final Balls balls;
    /** The number of each entry's first ball, and after the last entry the number of balls. */
    public final int[] firstBall;

    public final double[] startX;
    public final double[] startY;
    public final double[] startVx;
    public final double[] startVy;
    /** When each ball starts, in seconds from the scene's start. */
    public final double[] startTime;

    private final int[] entryOf;

    public Roster(Node scene) {
        entries = BallKeys.BALLS.in(scene);
        firstBall = new int[entries.size() + 1];
        for (int e = 0; e < entries.size(); e++) {
            firstBall[e + 1] = firstBall[e] + BallKeys.COUNT.wholeIn(entries.at(e));
        }
        balls = new Balls(firstBall[entries.size()]);
        entryOf = new int[balls.count];
        startX = balls.column();
        startY = balls.column();
        startVx = balls.column();
        startVy = balls.column();
        startTime = balls.column();
        for (int e = 0; e < entries.size(); e++) {
            // A stream for each entry, so that changing one leaves the others as they were.
            SeededRandom random = new SeededRandom(StageKeys.SEED.wholeIn(scene), -1 - e);
            for (int i = firstBall[e]; i < firstBall[e + 1]; i++) {
                entryOf[i] = e;
                describe(i, entries.at(e), random);
            }
        }
    }

    /** The entry that a ball comes from. */
    public Node entry(int ball) {
        return entries.at(entryOf[ball]);
    }

    public int entryIndex(int ball) {
        return entryOf[ball];
    }

    public int indexInEntry(int ball) {
        return ball - firstBall[entryOf[ball]];
    }

    private void describe(int i, Node entry, SeededRandom random) {
        double radius =
                BallKeys.RADIUS.numberIn(entry) * (1 + BallKeys.VARIETY.numberIn(entry) * random.between(-1, 1));
        balls.radius[i] = radius;
        balls.inverseMass[i] = 1 / BallKeys.MASS.numberIn(entry, radius * radius / 100);
        balls.restitution[i] = BallKeys.RESTITUTION.numberIn(entry);
        balls.friction[i] = BallKeys.FRICTION.numberIn(entry);
        double speed = BallKeys.SPEED.numberIn(entry);
        double direction = random.angle();
        Node velocity = BallKeys.VELOCITY.in(entry);
        startVx[i] = velocity.numberAt(0) + speed * Portable.cos(direction);
        startVy[i] = velocity.numberAt(1) + speed * Portable.sin(direction);
        startTime[i] = BallKeys.DELAY.numberIn(entry) + indexInEntry(i) * BallKeys.INTERVAL.numberIn(entry);
    }
}
