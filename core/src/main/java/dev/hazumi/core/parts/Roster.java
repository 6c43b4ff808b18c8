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
            describe(e, entries.at(e), new SeededRandom(StageKeys.SEED.wholeIn(scene), -1 - e));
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

    private void describe(int e, Node entry, SeededRandom random) {
        double size = BallKeys.RADIUS.numberIn(entry);
        double variety = BallKeys.VARIETY.numberIn(entry);
        double mass = BallKeys.MASS.numberIn(entry);
        double restitution = BallKeys.RESTITUTION.numberIn(entry);
        double friction = BallKeys.FRICTION.numberIn(entry);
        double speed = BallKeys.SPEED.numberIn(entry);
        double delay = BallKeys.DELAY.numberIn(entry);
        double interval = BallKeys.INTERVAL.numberIn(entry);
        Node velocity = BallKeys.VELOCITY.in(entry);
        for (int i = firstBall[e]; i < firstBall[e + 1]; i++) {
            double radius = size * (1 + variety * random.between(-1, 1));
            double direction = random.angle();
            entryOf[i] = e;
            balls.radius[i] = radius;
            balls.inverseMass[i] = 1 / (mass > 0 ? mass : radius * radius / 100);
            balls.restitution[i] = restitution;
            balls.friction[i] = friction;
            startVx[i] = velocity.numberAt(0) + speed * Portable.cos(direction);
            startVy[i] = velocity.numberAt(1) + speed * Portable.sin(direction);
            startTime[i] = delay + (i - firstBall[e]) * interval;
        }
    }
}
