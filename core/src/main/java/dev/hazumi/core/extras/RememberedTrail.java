package dev.hazumi.core.extras;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Look;
import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import java.util.Arrays;

/** The trail of simulated balls, from where each was after the latest steps. */
final class RememberedTrail extends Trail {
    private final Cast cast;
    private final Balls balls;
    private final int remembered;
    // Each ball's places, round in a ring.
    private final double[] pastX;
    private final double[] pastY;
    private int newest;
    private int stepsAtRest;

    RememberedTrail(Cast cast, Balls balls, Look look, Frame frame) {
        super(cast, look, frame);
        this.cast = cast;
        this.balls = balls;
        remembered = (int) (reach / World.STEP) + 3;
        pastX = new double[remembered * balls.count];
        pastY = new double[remembered * balls.count];
    }

    @Override
    public void afterStep() {
        newest = (newest + 1) % remembered;
        stepsAtRest++;
        for (int i = 0; i < balls.count; i++) {
            int start = i * remembered;
            int from = cast.isFresh(i) ? start : start + newest;
            int to = cast.isFresh(i) ? start + remembered : from + 1;
            Arrays.fill(pastX, from, to, balls.x[i]);
            Arrays.fill(pastY, from, to, balls.y[i]);
            stepsAtRest = balls.state[i] == Balls.AWAKE ? 0 : stepsAtRest;
        }
    }

    @Override
    public boolean isSettled() {
        return stepsAtRest > remembered;
    }

    @Override
    void lookUp(Item body, double ago, double seconds, double blend) {
        double steps = ago / World.STEP + 1 - blend;
        int whole = (int) steps;
        int later = body.ball * remembered + (newest + remembered - whole) % remembered;
        int earlier = body.ball * remembered + (newest + remembered - whole - 1) % remembered;
        x = Portable.mix(pastX[later], pastX[earlier], steps - whole);
        y = Portable.mix(pastY[later], pastY[earlier], steps - whole);
    }
}
