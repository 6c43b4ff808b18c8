package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Rows.CARRIED_X;
import static dev.hazumi.core.physics.Rows.INVERSE_MASS;
import static dev.hazumi.core.physics.Rows.LOAD;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;

import dev.hazumi.core.math.Portable;
import java.util.Arrays;

/**
 * The resting contacts of one substep, solved as soft constraints that start from the impulses of the substep before.
 * A contact is named by where its three places in {@link #bodies} start; its six in {@link #values} start at twice that.
 */
final class Contacts {
    static final int SIZE = 3;
    /** In the bodies, after the first and the second, each of which is the ground if it is a solid or asleep. */
    static final int PAIR = 2;

    /** In the values, after the x and y of the normal: the mass that resists an impulse along it. */
    static final int MASS = 2;
    /** How fast the two may close, px/s: positive across a gap, negative to push out an overlap. */
    private static final int ALLOWANCE = 3;
    /** How fast a moving solid's surface recedes along the normal, and slides along the tangent. */
    private static final int RECEDING = 4;

    static final int SLIDING = 5;

    int[] bodies = new int[Room.SPARE];
    double[] values = new double[2 * Room.SPARE];
    int end;
    /** Whether any contact bore a load when it was last solved. */
    boolean loaded;

    private final World world;
    private final double[] rows;
    private final Pairs pairs;

    Contacts(World world) {
        this.world = world;
        rows = world.rows;
        pairs = world.pairs;
    }

    /** Adds a pair as it was last measured, and has its balls carry its last impulse. */
    void add(int pair, int a, int b, int slotA, int slotB) {
        int k = end;
        end = k + SIZE;
        if (end >= bodies.length) {
            bodies = Room.in(bodies, end);
            values = Arrays.copyOf(values, 2 * bodies.length);
        }
        Touch touch = world.touch;
        double nx = touch.normalX;
        double ny = touch.normalY;
        double impulse = pairs.impulses[pair];
        double lightness = rows[a + INVERSE_MASS] + rows[b + INVERSE_MASS];
        // All of a gap may close, but only a share of an overlap is pushed out.
        double way = Tuning.PUSH_OUT_SHARE * touch.gap
                + (1 - Tuning.PUSH_OUT_SHARE) * Portable.positive(touch.gap - Tuning.SKIN * rows[a + RADIUS]);
        // The limit is on top of what makes up for the contact's softness, or a heavy load would sink without end.
        double limit = -0.5 * Tuning.PUSH_OUT_LIMIT * (rows[a + RADIUS] + rows[b + RADIUS])
                - Tuning.SOFTNESS * impulse * lightness * world.substep;
        int at = 2 * k;
        values[at] = nx;
        values[at + 1] = ny;
        values[at + MASS] = 1 / lightness;
        values[at + ALLOWANCE] = Portable.clamp(way, limit, Double.POSITIVE_INFINITY) / world.substep;
        values[at + RECEDING] = 0;
        values[at + SLIDING] = 0;
        if (b > world.ground && world.solid(b).topSpeed() > 0) {
            values[at + RECEDING] = rows[b + VX] * nx + rows[b + VY] * ny;
            values[at + ALLOWANCE] += values[at + RECEDING];
            values[at + SLIDING] = rows[b + VY] * nx - rows[b + VX] * ny;
        }
        bodies[k] = slotA;
        bodies[k + 1] = slotB;
        bodies[k + PAIR] = pair;
        Rows.add(rows, slotA + CARRIED_X, nx, ny, -impulse);
        Rows.add(rows, slotB + CARRIED_X, nx, ny, impulse);
    }

    /**
     * Before the balls move, stops the bodies closing and pushes overlaps apart, and notes what each ball bears. After
     * it, takes back the speed that pushing apart gave, so that it never becomes a bounce.
     */
    void solve(boolean pushes) {
        double[] impulses = pairs.impulses;
        int lane = (end / (Tuning.LANES * SIZE) + 1) * SIZE;
        for (int start = 0; start < lane; start += SIZE) {
            for (int k = start; k < end; k += lane) {
                int pair = bodies[k + PAIR];
                double before = impulses[pair];
                if (pushes || before > 0) {
                    impulses[pair] = solve(k, before, pushes);
                }
            }
        }
    }

    private double solve(int k, double before, boolean pushes) {
        int a = bodies[k];
        int b = bodies[k + 1];
        double nx = values[2 * k];
        double ny = values[2 * k + 1];
        double parting = (rows[b + VX] - rows[a + VX]) * nx + (rows[b + VY] - rows[a + VY]) * ny;
        double wanted = before - values[2 * k + MASS] * (parting + values[2 * k + (pushes ? ALLOWANCE : RECEDING)]);
        double impulse = Portable.positive(wanted);
        if (pushes) {
            impulse *= 1 - Tuning.SOFTNESS;
            rows[a + LOAD] += impulse;
            rows[b + LOAD] += impulse;
            loaded |= impulse > 0;
        }
        Rows.add(rows, a + VX, nx, ny, (before - impulse) * rows[a + INVERSE_MASS]);
        Rows.add(rows, b + VX, nx, ny, (impulse - before) * rows[b + INVERSE_MASS]);
        return impulse;
    }
}
