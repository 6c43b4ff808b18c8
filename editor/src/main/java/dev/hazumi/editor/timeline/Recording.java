package dev.hazumi.editor.timeline;

import dev.hazumi.core.math.Bounds;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.scene.Node;
import dev.hazumi.core.scene.StageKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The first minute of a scene, played ahead a little at a time: states to jump to, and the figures to plot. */
public final class Recording {
    public static final double SECONDS = 60;

    /** Steps between two kept states, at least; a jump costs one copy and up to this many steps. */
    private static final int LEAST_SPACING = 50;

    /** Balls and obstacles in all kept states together, at about 1 KB each. */
    private static final int MOST_KEPT = 40_000;

    private static final int MOST_HEIGHTS = 4_000_000;

    private final UnaryOperator<Player> copier;
    private final Player scout;
    private final List<Player> states = new ArrayList<>();
    private final List<float[]> heights = new ArrayList<>();
    private final double[] energy;
    private final int spacing;
    private final int stride;
    private final Node gravity;
    private final Bounds extent;
    private final double floor;
    private int steps;

    /** The copier makes a player that goes on exactly as the given one would, and shares no state with it. */
    public Recording(Player start, UnaryOperator<Player> copier) {
        this.copier = copier;
        Node root = start.scene().root();
        scout = copier.apply(start);
        states.add(start);
        double seconds = start.isLoader() ? Math.min(SECONDS, start.motion().loopSeconds()) : SECONDS;
        energy = new double[(int) Math.ceil(seconds / World.STEP) + 1];
        double count = start.motion().balls().count;
        double size = count + StageKeys.OBSTACLES.in(root).size();
        spacing = (int) Math.max(LEAST_SPACING, size * energy.length / MOST_KEPT);
        stride = 1 + (int) (count * energy.length / MOST_HEIGHTS);
        gravity = StageKeys.GRAVITY.in(root);
        extent = StageKeys.extent(root);
        floor = extent.bottom() - StageKeys.FLOOR.numberIn(StageKeys.WALLS.in(root));
        note();
    }

    public int steps() {
        return steps;
    }

    public boolean isComplete() {
        return steps == energy.length - 1;
    }

    /** Whether it holds the last step before this time. */
    public boolean reaches(double seconds) {
        return isComplete() || (steps + 1) * World.STEP > seconds;
    }

    /** Seconds after which the scene repeats, or 0 where it does not or that is not known yet. */
    public double loopSeconds() {
        return scout.motion().loopSeconds();
    }

    /** Records one more step. */
    public void extend() {
        scout.seek(++steps * World.STEP);
        note();
        if (steps % spacing == 0) {
            states.add(copier.apply(scout));
        }
    }

    /** The time of the last state that is not after this one: a kept one, or the end of the recording so far. */
    double stateTime(double seconds) {
        return state(seconds).time();
    }

    /** A new player at {@link #stateTime}. */
    Player resume(double seconds) {
        return copier.apply(state(seconds));
    }

    /** Of motion, spin and height, with the mass of a ball of radius 10 as 1. */
    public double energy(int step) {
        return energy[Math.min(step, steps)];
    }

    /** Of a ball's centre above the floor, px; NaN while it is out of the scene. */
    public double height(int ball, int step) {
        float[] row = heights.get(Math.min(step, steps) / stride);
        return ball < row.length ? row[ball] : Double.NaN;
    }

    /** Whether the balls move alike in both, as far as both go. */
    boolean movesLike(Recording other) {
        int step = Math.min(steps, other.steps);
        return energy[step] == other.energy[step] && energy[step / 2] == other.energy[step / 2];
    }

    private Player state(double seconds) {
        if (scout.time() <= seconds) {
            return scout;
        }
        int index = Math.min(states.size() - 1, (int) (seconds / World.STEP) / spacing);
        return states.get(index > 0 && states.get(index).time() > seconds ? index - 1 : index);
    }

    private void note() {
        Balls balls = scout.motion().balls();
        double pullX = gravity.numberAt(0);
        double pullY = gravity.numberAt(1);
        double lowX = pullX > 0 ? extent.right() : 0;
        double lowY = pullY > 0 ? floor : 0;
        for (int i = 0; i < balls.count; i++) {
            if (balls.isPresent(i) && balls.inverseMass[i] > 0) {
                double rim = balls.spin[i] * balls.radius[i];
                double moving = (balls.vx[i] * balls.vx[i] + balls.vy[i] * balls.vy[i] + rim * rim / 2) / 2;
                double raised = pullX * (lowX - balls.x[i]) + pullY * (lowY - balls.y[i]);
                energy[steps] += (moving + raised) / balls.inverseMass[i];
            }
        }
        if (steps % stride == 0) {
            float[] row = new float[balls.count];
            for (int i = 0; i < row.length; i++) {
                row[i] = balls.isPresent(i) ? (float) (floor - balls.y[i]) : Float.NaN;
            }
            heights.add(row);
        }
    }
}
