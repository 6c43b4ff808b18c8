package dev.hazumi.core.physics;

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

    final Neighbours neighbours;
    final Surfaces surfaces;
    final Contacts contacts;
    final Sleep sleep;
    /** Whether any ball has friction. */
    final boolean rough;

    private final Triage triage;
    private final Friction friction;
    private final Sweep sweep;
    private final double meanRadius;
    private double gravityX;
    private double gravityY;
    private boolean pushed;
    private int steps;

    /** The balls' sizes and materials must be set; those that are present must be awake. */
    public World(Balls balls, Solids solids, boolean ballsCollide) {
        this.balls = balls;
        this.solids = solids;
        double radii = 0;
        double frictions = 0;
        for (int i = 0; i < balls.count; i++) {
            radii += balls.radius[i];
            frictions += balls.friction[i];
        }
        meanRadius = radii > 0 ? radii / balls.count : 1;
        rough = frictions > 0;
        impacts = new Impacts(balls.count);
        neighbours = new Neighbours(balls, solids, ballsCollide, meanRadius);
        surfaces = new Surfaces(balls);
        contacts = new Contacts(balls);
        sleep = new Sleep(balls);
        triage = new Triage(this);
        friction = new Friction(balls, contacts);
        sweep = new Sweep(this);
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
            balls.ax[i] += x - gravityX;
            balls.ay[i] += y - gravityY;
            sleep.stir(i);
        }
        gravityX = x;
        gravityY = y;
        surfaces.gravity = Portable.length(x, y);
    }

    /** Adds an acceleration, px/s², for the coming step. */
    public void push(int ball, double ax, double ay) {
        support(ball, ax, ay);
        sleep.stir(ball);
    }

    /** Like {@link #push}, for a force that only holds a ball in place: it neither wakes it nor keeps it awake. */
    public void support(int ball, double ax, double ay) {
        balls.ax[ball] += ax;
        balls.ay[ball] += ay;
        pushed = true;
    }

    public void setVelocity(int ball, double vx, double vy) {
        balls.vx[ball] = vx;
        balls.vy[ball] = vy;
        sleep.stir(ball);
    }

    /** Puts a ball somewhere, whether it was present or not. */
    public void put(int ball, double x, double y) {
        wakeAround(ball);
        if (!balls.isPresent(ball)) {
            sleep.setState(ball, Balls.AWAKE);
        }
        balls.x[ball] = x;
        balls.y[ball] = y;
        neighbours.anchor(ball, x, y);
    }

    /** Takes a ball out of the scene; what rested on it falls. */
    public void remove(int ball) {
        wakeAround(ball);
        sleep.setState(ball, Balls.ABSENT);
    }

    /** Forgets all contacts and impacts, for when every ball has been put somewhere else. */
    public void forget() {
        neighbours.forget();
        Arrays.fill(balls.load, 0);
        Arrays.fill(balls.jostle, 0);
        contacts.loaded = false;
        steps = 0;
    }

    public boolean isAsleep() {
        sleep.refresh();
        return sleep.awakeCount == 0;
    }

    /** Advances by one step from {@code time}, the clock of moving solids and of impacts. */
    public void step(double time) {
        impacts.clear();
        if (!isAsleep()) {
            surfaces.forced = surfaces.gravity > 0 || pushed || contacts.loaded;
            int substeps = surfaces.forced ? substeps() : 1;
            surfaces.substep = STEP / substeps;
            neighbours.prepare(sleep.awake, sleep.awakeCount);
            for (int k = 0; k < substeps; k++) {
                substep(time + k * surfaces.substep);
            }
            if (++steps == Tuning.SLEEP_INTERVAL) {
                steps = 0;
                sleep.look(contacts);
            }
        }
        if (pushed) {
            pushed = false;
            Arrays.fill(balls.ax, gravityX);
            Arrays.fill(balls.ay, gravityY);
        }
    }

    private void wakeAround(int ball) {
        sleep.stir(ball);
        Pairs pairs = neighbours.pairs;
        for (int link = pairs.firstLink[ball]; link >= 0; link = pairs.nextLink[link]) {
            sleep.wake(Math.min(pairs.target[link], balls.count));
        }
    }

    private int substeps() {

        double needed = Tuning.SUBSTEPS_PER_FALL * STEP * Math.sqrt(surfaces.gravity / meanRadius);
        return (int) Portable.clamp(needed, Tuning.SUBSTEPS, Tuning.MOST_SUBSTEPS);
    }

    private void substep(double time) {
        triage.run(time);
        Pairs pairs = neighbours.pairs;
        accelerate(surfaces.substep);
        if (rough) {
            friction.resume(pairs);
        }
        contacts.push(pairs.normalImpulse);
        if (rough) {
            friction.solve(pairs);
        }
        sweep.run(triage, time + surfaces.substep);
        contacts.relax(pairs.normalImpulse);
    }

    /** Applies gravity, forces and the contact impulses of the substep before. */
    private void accelerate(double seconds) {
        double[] carriedX = triage.carriedX;
        double[] carriedY = triage.carriedY;
        for (int k = 0; k < sleep.awakeCount; k++) {
            int i = sleep.awake[k];
            double share = seconds + calm(i, seconds);
            balls.vx[i] += balls.ax[i] * share + carriedX[i] * balls.inverseMass[i];
            balls.vy[i] += balls.ay[i] * share + carriedY[i] * balls.inverseMass[i];
            carriedX[i] = 0;
            carriedY[i] = 0;
            balls.load[i] = 0;
            balls.jostle[i] *= Tuning.JOSTLE_KEPT;
        }
    }

    /**
     * Contacts pass a load on by about one ball a substep, so a deep pile would ring like jelly. This damps a buried
     * ball's speed along its weight, by giving it more or less of that weight: it returns the seconds' worth to add.
     */
    private double calm(int ball, double seconds) {
        double weight = balls.ax[ball] * balls.ax[ball] + balls.ay[ball] * balls.ay[ball];
        double load = balls.load[ball] * balls.inverseMass[ball] * (1 / (Tuning.BURIED * seconds));
        if (load * load <= weight || weight == 0) {
            return 0;
        }
        double sinking = (balls.vx[ball] * balls.ax[ball] + balls.vy[ball] * balls.ay[ball]) / weight;
        return Portable.clamp(-Tuning.CALM * sinking, -seconds, seconds);
    }
}
