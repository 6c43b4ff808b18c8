package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Rows.HITS;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.SHIFT;

import dev.hazumi.core.math.Portable;
import java.util.Arrays;

/**
 * Balls among solids, advanced in fixed steps. In each substep, resting contacts are solved as soft constraints, which
 * stack well, and impacts are played as events in order of time, which bounce exactly.
 */
public final class World {
    /** Seconds. */
    public static final double STEP = 0.016;

    public final Balls balls;
    public final Solids solids;
    public final Impacts impacts;
    public final double meanRadius;

    /** Laid out as {@link Rows} says. */
    final double[] rows;
    /** The body that comes after the balls and before the solids. */
    final int ground;

    /** Whether any ball has friction. */
    final boolean rough;

    final Pairs pairs;
    final Touch touch;
    final Sleep sleep;
    final Neighbours neighbours;
    final Sides sides;
    final Contacts contacts;
    final Triage triage;
    /** The size of gravity, px/s². */
    double gravity;
    /** The length of a substep, s. */
    double substep = STEP;

    /** What is added to gravity for each ball in the coming step, px/s². */
    final double[] pushX;

    final double[] pushY;
    /** The least inverse mass. */
    double heaviest = Double.POSITIVE_INFINITY;

    double gravityX;
    double gravityY;

    private final Sweep sweep;
    private boolean pushed;
    private int steps;

    /** The balls' sizes and materials must be set; those that are present must be awake. */
    public World(Balls balls, Solids solids, boolean ballsCollide) {
        this.balls = balls;
        this.solids = solids;
        double radii = 0;
        double frictions = 0;
        for (int i = 0; i < balls.count; i++) {
            heaviest = Math.min(heaviest, balls.inverseMass[i]);
            radii += balls.radius[i];
            frictions += balls.friction[i];
        }
        meanRadius = radii / balls.count;
        rough = frictions > 0;
        impacts = new Impacts(balls.count);
        pushX = balls.column();
        pushY = balls.column();
        int bodies = balls.count + 1 + solids.all.length;
        rows = new double[bodies << SHIFT];
        ground = balls.count << SHIFT;
        pairs = new Pairs(bodies);
        touch = new Touch(this);
        sleep = new Sleep(this);
        neighbours = new Neighbours(this, ballsCollide);
        sides = new Sides(this);
        contacts = new Contacts(this);
        triage = new Triage(this);
        sweep = new Sweep(this);
        forget();
    }

    public double gravityX() {
        return gravityX;
    }

    public double gravityY() {
        return gravityY;
    }

    /** Sets gravity, px/s², and wakes every ball. */
    public void setGravity(double x, double y) {
        for (int i = 0; i < balls.count; i++) {
            sleep.stir(i << SHIFT);
        }
        gravityX = x;
        gravityY = y;
        gravity = Portable.length(x, y);
    }

    /** Adds an acceleration, px/s², for the coming step. */
    public void push(int ball, double ax, double ay) {
        support(ball, ax, ay);
        sleep.stir(ball << SHIFT);
    }

    /** Like {@link #push}, for a force that only holds a ball in place: it neither wakes it nor keeps it awake. */
    public void support(int ball, double ax, double ay) {
        pushX[ball] += ax;
        pushY[ball] += ay;
        pushed = true;
    }

    public void setVelocity(int ball, double vx, double vy) {
        balls.vx[ball] = vx;
        balls.vy[ball] = vy;
        sleep.stir(ball << SHIFT);
    }

    /** Puts a ball somewhere, whether it was present or not. It finds and measures what is around it afresh. */
    public void put(int ball, double x, double y) {
        triage.relist();
        wakeAround(ball);
        if (!balls.isPresent(ball)) {
            sleep.setState(ball << SHIFT, Balls.AWAKE);
        }
        balls.x[ball] = x;
        balls.y[ball] = y;
        if (neighbours.wear < 1) {
            Mirror.read(this, ball << SHIFT);
            neighbours.renew(ball << SHIFT, 0);
        }
    }

    /** Takes a ball out of the scene; what rested on it falls. */
    public void remove(int ball) {
        wakeAround(ball);
        sleep.setState(ball << SHIFT, Balls.ABSENT);
        // It stays in its pairs until they are listed again, and the sweep passes a busy ball by.
        rows[(ball << SHIFT) + HITS] = Tuning.MOST_HITS;
    }

    /** Forgets all contacts and impacts, for when every ball has been put somewhere else. */
    public void forget() {
        Arrays.fill(pairs.impulses, 0);
        neighbours.wear = 1;
        neighbours.mostReach = meanRadius;
        Arrays.fill(rows, 0);
        // Larger than any ball, since a ball rolls on the smaller radius of the two.
        rows[ground + RADIUS] = 1e9;
        contacts.loaded = false;
        steps = 0;
    }

    /** Whether every ball sleeps, or has fallen far out of the scene. */
    public boolean isOver() {
        sleep.refresh();
        for (int k = 0; k < sleep.awakeCount; k++) {
            if (neighbours.isAmongOthers(sleep.awake[k])) {
                return false;
            }
        }
        return true;
    }

    /** Advances by one step from {@code time}, the clock of moving solids and of impacts. */
    public void step(double time) {
        impacts.clear();
        sleep.refresh();
        if (sleep.awakeCount > 0) {
            double hasty =
                    Mirror.readAwake(this) * (STEP * Tuning.SUBSTEPS_PER_REACH) / balls.count / neighbours.mostReach;
            double pressed = gravity > 0 || pushed || contacts.loaded
                    ? Math.max(Tuning.SUBSTEPS_PER_FALL * STEP * Math.sqrt(gravity / meanRadius), Tuning.SUBSTEPS)
                    : 1;
            int substeps = (int) Portable.clamp(hasty, pressed, Tuning.MOST_SUBSTEPS);
            substep = STEP / substeps;
            touch.end = time;
            for (int k = 0; k < substeps; k++) {
                substep();
            }
            if (++steps % Tuning.SLEEP_INTERVAL == 0) {
                steps = 0;
                sleep.look();
            }
            Mirror.writeAwake(this);
        }
        if (pushed) {
            pushed = false;
            Arrays.fill(pushX, 0);
            Arrays.fill(pushY, 0);
        }
    }

    Solid solid(int body) {
        return solids.all[solidNumber(body)];
    }

    int solidNumber(int body) {
        return ((body - ground) >> SHIFT) - 1;
    }

    private void wakeAround(int ball) {
        sleep.stir(ball << SHIFT);
        for (int link = pairs.firstLink[ball]; link > 0; link = pairs.links[link + 1]) {
            sleep.wake(Math.min(pairs.links[link], ground));
        }
    }

    private void substep() {
        touch.time = 0;
        neighbours.prepare();
        triage.run();
        contacts.prepare();
        if (substep < STEP || contacts.end > 0) {
            Forces.accelerate(this);
        }
        if (rough) {
            Friction.apply(this);
        }
        contacts.loaded = false;
        contacts.solve(true);
        sweep.run();
        contacts.solve(false);
    }
}
