package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Rows.CARRIED_X;
import static dev.hazumi.core.physics.Rows.INVERSE_MASS;
import static dev.hazumi.core.physics.Rows.LOAD;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.VX;
import static dev.hazumi.core.physics.Rows.VY;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

import dev.hazumi.core.math.Portable;

/**
 * The resting contacts of one substep, solved as soft constraints that start from the impulses of the substep before.
 * A contact is named by where its four places in {@link #bodies} and in {@link #values} start.
 */
final class Contacts {
    static final int SIZE = 4;
    /** In the bodies, after the first and the second, each of which is the ground if it is a solid or asleep. */
    static final int PAIR = 2;
    /** One of the {@link Sides}, which is 0 between balls. */
    static final int SIDE = 3;

    /** In the values, after the x and y of the normal: the mass that resists an impulse along it. */
    static final int MASS = 2;
    /** How fast the two may close, px/s: positive across a gap, negative to push out an overlap. */
    private static final int ALLOWANCE = 3;

    int[] bodies = {};
    double[] values = {};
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

    /** Empties the list, and makes room in it for this many. */
    void clear(int most) {
        end = 0;
        bodies = Room.in(bodies, SIZE * most);
    }

    void add(int pair, int side) {
        bodies[end + PAIR] = pair;
        bodies[end + SIDE] = side;
        end += SIZE;
    }

    /** Measures the contacts between balls, and has all carry the last impulses. */
    void prepare() {
        values = Room.in(values, end);
        Sides sides = world.sides;
        double perSecond = 1 / world.substep;
        for (int k = 0; k < end; k += SIZE) {
            int side = bodies[k + SIDE];
            int pair = bodies[k + PAIR];
            int a = pairs.links[pair + Pairs.FIRST];
            int b = pairs.links[pair + Pairs.SECOND];
            // Touch.aim, in local variables: a call that this loop makes has V8 check each array again for each
            // contact.
            double radius = rows[a + RADIUS];
            double radii = radius + rows[b + RADIUS];
            double dx = rows[b + X] - rows[a + X];
            double dy = rows[b + Y] - rows[a + Y];
            double distance = Portable.length(dx, dy);
            double gap = distance - radii;
            double perDistance = 1 / distance;
            double nx = dx * perDistance;
            double ny = dy * perDistance;
            double receding = sides.speed(side, Sides.RECEDING);
            if (side > 0) {
                nx = sides.values[side];
                ny = sides.values[side + 1];
                gap = sides.values[side + Sides.GAP];
                radii = 2 * radius;
            } else if (distance == 0) {
                world.touch.aim(a, b, 0, 0);
                nx = world.touch.normalX;
                ny = world.touch.normalY;
            }
            double lightness = rows[a + INVERSE_MASS] + rows[b + INVERSE_MASS];
            double mass = 1 / lightness;
            int slotA = world.sleep.slot(a);
            int slotB = world.sleep.slot(b);
            // What the last substep left of their closing or parting shows which way the load is going.
            double closing = (rows[slotA + VX] - rows[slotB + VX]) * nx + (rows[slotA + VY] - rows[slotB + VY]) * ny;
            double impulse = Portable.positive(pairs.impulses[pair] + Tuning.FORESIGHT * (closing - receding) * mass);
            pairs.impulses[pair] = impulse;
            values[k] = nx;
            values[k + 1] = ny;
            values[k + MASS] = mass;
            values[k + ALLOWANCE] = way(gap, radius, radii, impulse * lightness) * perSecond + receding;
            bodies[k] = slotA;
            bodies[k + 1] = slotB;
            Rows.add(rows, slotA + CARRIED_X, nx, ny, -impulse);
            Rows.add(rows, slotB + CARRIED_X, nx, ny, impulse);
        }
    }

    /** How far two bodies may close in a substep, given the speed that their last impulse gave them. */
    private double way(double gap, double radius, double radii, double pushed) {
        // All of a gap may close, but only a share of an overlap is pushed out.
        double way = Tuning.PUSH_OUT_SHARE * gap
                + (1 - Tuning.PUSH_OUT_SHARE) * Portable.positive(gap - Tuning.SKIN * radius);
        // The limit is on top of what makes up for the contact's softness, or a heavy load would sink without end.
        double limit = -0.5 * Tuning.PUSH_OUT_LIMIT * radii - Tuning.SOFTNESS * world.substep * pushed;
        return limit + Portable.positive(way - limit);
    }

    /**
     * Before the balls move, stops the bodies closing and pushes overlaps apart, and notes what each ball bears. After
     * it, takes back the speed that pushing apart gave, so that it never becomes a bounce. One pass leaves a spring
     * between unequal masses, so a few contacts get as many as they need.
     */
    void solve(boolean pushes) {
        int work = 0;
        while (pass(pushes, work > 0) && work + 2 * end < SIZE * Tuning.SOLVE_WORK) {
            work += end;
        }
    }

    /** Returns whether it changed the impulses enough to be worth another. */
    private boolean pass(boolean pushes, boolean repeats) {
        double[] impulses = pairs.impulses;
        // Twice the positive part of a number is the number plus its size.
        double half = pushes ? (1 - Tuning.SOFTNESS) / 2 : 0.5;
        double sum = 0;
        double changes = 0;
        for (int k = 0; k < end; k += SIZE) {
            int pair = bodies[k + PAIR];
            double before = impulses[pair];
            if (!pushes && before == 0) {
                continue;
            }
            int a = bodies[k];
            int b = bodies[k + 1];
            double nx = values[k];
            double ny = values[k + 1];
            double mass = half * values[k + MASS];
            double allowed = pushes ? values[k + ALLOWANCE] : world.sides.speed(bodies[k + SIDE], Sides.RECEDING);
            double lightA = rows[a + INVERSE_MASS];
            double lightB = rows[b + INVERSE_MASS];
            double ax = rows[a + VX];
            double ay = rows[a + VY];
            double bx = rows[b + VX];
            double by = rows[b + VY];
            // Grouped so that as little as can be waits for the velocities, which the contact before may just have set.
            double wanted = half * before - mass * allowed + mass * nx * (ax - bx) + mass * ny * (ay - by);
            double impulse = wanted + Math.abs(wanted);
            double change = impulse - before;
            rows[a + VX] = ax - nx * lightA * change;
            rows[a + VY] = ay - ny * lightA * change;
            rows[b + VX] = bx + nx * lightB * change;
            rows[b + VY] = by + ny * lightB * change;
            impulses[pair] = impulse;
            if (pushes) {
                rows[a + LOAD] += repeats ? change : impulse;
                rows[b + LOAD] += repeats ? change : impulse;
            }
            sum += impulse;
            changes += Math.abs(change);
        }
        loaded |= sum > 0;
        return changes > Tuning.SOLVED * sum;
    }
}
