package dev.hazumi.core.parts;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Solids;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.BallKeys;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;

/** Everything that a scene's parts share: the world, the clock, the pointers and a few hints for the look. */
public final class Stage {
    /** Random streams from here up are for placing entries; those below 0 describe them. */
    static final int PLACEMENT_STREAMS = 1 << 20;

    public final Node scene;
    /** What is shown: the scene's own rectangle, or more where it fills a box of another shape. */
    public final Bounds view;
    /** The space within the walls. */
    public final Bounds room;

    public final Enclosure enclosure;
    public final Roster roster;
    public final Balls balls;
    public final Solids solids;
    public final World world;
    public final Pointers pointers;
    /** Balls that were taken out for good, which neither a restart nor an emitter brings back. */
    public final boolean[] removed;

    /** Steps since the start or the last restart; negative while a restarted scene fades in. */
    public int steps;
    /** A part sets this in each step in which it has more to do, though every ball may sleep. */
    public boolean busy;
    /** A part sets this to have the scene start again. */
    public boolean finished;

    /** Of all the balls, for the fade of a restart. */
    public double opacity = 1;
    /** How far each ball has faded away by itself, from 0 to 1. */
    public final double[] faded;

    /** Which way each ball is pressed flat in this step, by a vector of length 0 to 1. */
    public final double[] pressX;

    public final double[] pressY;
    /** Whether each ball was struck by something unseen in this step, which the look shows as an impact. */
    public final boolean[] struck;
    /** Whether each ball was put in a new place in this step, so that it is not drawn on the way there. */
    public final boolean[] jumped;

    private final int seed;

    public Stage(Node scene, Bounds view, Enclosure enclosure, Pointers pointers) {
        this.scene = scene;
        this.view = view;
        this.pointers = pointers;
        seed = StageKeys.SEED.wholeIn(scene);
        this.enclosure = enclosure;
        room = enclosure.room;
        solids = enclosure.solids();
        roster = new Roster(scene);
        balls = roster.balls;
        world = new World(balls, solids, StageKeys.COLLISIONS.isOnIn(scene));
        Node gravity = StageKeys.GRAVITY.in(scene);
        world.setGravity(gravity.numberAt(0), gravity.numberAt(1));
        removed = new boolean[balls.count];
        struck = new boolean[balls.count];
        jumped = new boolean[balls.count];
        faded = balls.column();
        pressX = balls.column();
        pressY = balls.column();
        new Placement(this).run();
    }

    /** Seconds since the start or the last restart. */
    public double age() {
        return steps * World.STEP;
    }

    /** Whether the coming step is the first at or after this age. */
    public boolean reaches(double age) {
        return age() >= age && (steps - 1) * World.STEP < age;
    }

    /** A generator that depends on the seed and on {@code stream} alone. */
    public SeededRandom random(int stream) {
        return new SeededRandom(seed, stream);
    }

    /** A number from 0 to 1 that depends on the seed, the age and {@code stream} alone; it allocates nothing. */
    public double chance(int stream) {
        return SeededRandom.single(seed + steps * 65_537, stream);
    }

    /**
     * A rectangle of the scene, moved to where it lies in a wider view. With obstacles it stays, as they do, so that
     * balls keep their places among them.
     */
    public Bounds spread(Bounds area) {
        return carry(area, StageKeys.extent(scene));
    }

    /** Puts every ball where it starts. */
    public void begin() {
        world.forget();
        for (int i = 0; i < balls.count; i++) {
            if (removed[i] || BallKeys.waits(roster.entry(i))) {
                world.remove(i);
            } else {
                launch(i);
                if (roster.startTime[i] > 0) {
                    world.setVelocity(i, 0, 0);
                    balls.spin[i] = 0;
                }
            }
        }
    }

    /** Puts a ball at its starting place, with its starting velocity. */
    public void launch(int ball) {
        balls.angle[ball] = 0;
        setOff(ball);
        world.put(ball, roster.startX[ball], roster.startY[ball]);
        jumped[ball] = true;
    }

    /** Gives a ball its starting velocity and spin. */
    void setOff(int ball) {
        balls.spin[ball] = BallKeys.SPIN.numberIn(roster.entry(ball));
        world.setVelocity(ball, roster.startVx[ball], roster.startVy[ball]);
    }

    /** Whether a ball is present and past its delay. A part that drives balls leaves the others alone. */
    public boolean isPlaying(int ball) {
        return balls.isPresent(ball) && age() >= roster.startTime[ball];
    }

    /** Takes over the clock of an earlier stage, and the state of each ball that both have. */
    public void carryOn(Stage earlier) {
        steps = earlier.steps;
        opacity = earlier.opacity;
        Balls old = earlier.balls;
        for (int i = 0; i < old.count; i++) {
            int entry = earlier.roster.entryIndex(i);
            int ball = entry < roster.entries.size() ? roster.firstBall[entry] + earlier.roster.indexInEntry(i) : -1;
            if (ball < 0 || ball >= roster.firstBall[entry + 1]) {
                continue;
            }
            removed[ball] = earlier.removed[i];
            if (old.isPresent(i)) {
                Bounds place = carry(new Bounds(old.x[i], old.y[i], old.x[i], old.y[i]), earlier.view);
                world.put(ball, place.left(), place.top());
                solids.keepWithinWalls(balls, ball);
                world.setVelocity(ball, old.vx[i], old.vy[i]);
                balls.angle[ball] = old.angle[i];
                balls.spin[ball] = old.spin[i];
            } else if (removed[ball]) {
                world.remove(ball);
            }
        }
    }

    /** Moves a rectangle from its place in another view to the like place in this one. */
    private Bounds carry(Bounds area, Bounds from) {
        if (StageKeys.OBSTACLES.in(scene).size() > 0
                || enclosure.hasContainer()
                || (from.width() == view.width() && from.height() == view.height())) {
            return area;
        }
        double floor = view.bottom() - room.bottom();
        return new Bounds(
                room.x((area.left() - from.left()) / from.width()),
                room.y((area.top() - from.top()) / (from.height() - floor)),
                room.x((area.right() - from.left()) / from.width()),
                room.y((area.bottom() - from.top()) / (from.height() - floor)));
    }
}
