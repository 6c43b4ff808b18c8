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
 * A contact is named by where its three places in {@link #bodies} start; its six in {@link #values} start at twice
 * that.
 */
final class Contacts {
    static final int SIZE = 3;
    /** In the bodies, after the first and the second, each of which is the ground if it is a solid or asleep. */
    static final int PAIR = 2;

    /** In the values, after the x and y of the normal: the mass that resists an impulse along it. */
    static final int MASS = 2;
    /**
     * How fast the two may close, px/s: positive across a gap, negative to push out an overlap. Until that is worked
     * out, the gap to a solid.
     */
    private static final int ALLOWANCE = 3;
    /** How fast a solid's surface recedes along the normal, and slides along the tangent. */
    private static final int RECEDING = 4;

    static final int SLIDING = 5;

    int[] bodies = {};
    double[] values = {};
    int end;
    /** The contacts with solids come first, up to here. */
    int solidEnd;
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
        values = Room.in(values, 2 * SIZE * most);
    }

    void add(int pair) {
        bodies[end + PAIR] = pair;
        end += SIZE;
    }

    /** Adds a ball and the solid that the world's touch has just measured, before any two balls. */
    void addSolid(int pair, int solid) {
        Touch touch = world.touch;
        int at = 2 * end;
        values[at] = touch.normalX;
        values[at + 1] = touch.normalY;
        values[at + ALLOWANCE] = touch.gap;
        values[at + RECEDING] = rows[solid + VX] * touch.normalX + rows[solid + VY] * touch.normalY;
        values[at + SLIDING] = rows[solid + VY] * touch.normalX - rows[solid + VX] * touch.normalY;
        add(pair);
    }

    /** Measures the contacts between balls, and has all carry the last impulses. */
    void prepare() {
        double perSecond = 1 / world.substep;
        for (int k = 0; k < end; k += SIZE) {
            int at = 2 * k;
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
            double nx = dx / distance;
            double ny = dy / distance;
            double receding = 0;
            if (k < solidEnd) {
                nx = values[at];
                ny = values[at + 1];
                gap = values[at + ALLOWANCE];
                radii = 2 * radius;
                receding = values[at + RECEDING];
            } else if (distance == 0) {
                world.touch.aim(a, b, 0, 0);
                nx = world.touch.normalX;
                ny = world.touch.normalY;
            }
            double impulse = pairs.impulses[pair];
            double lightness = rows[a + INVERSE_MASS] + rows[b + INVERSE_MASS];
            values[at] = nx;
            values[at + 1] = ny;
            values[at + MASS] = 1 / lightness;
            values[at + ALLOWANCE] = way(gap, radius, radii, impulse * lightness) * perSecond + receding;
            int slotA = world.sleep.slot(a);
            int slotB = world.sleep.slot(b);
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
     * it, takes back the speed that pushing apart gave, so that it never becomes a bounce.
     */
    void solve(boolean pushes) {
        double[] impulses = pairs.impulses;
        // Twice the positive part of a number is the number plus its size.
        double half = pushes ? (1 - Tuning.SOFTNESS) / 2 : 0.5;
        double sum = 0;
        for (int k = 0; k < end; k += SIZE) {
            int pair = bodies[k + PAIR];
            double before = impulses[pair];
            if (!pushes && before == 0) {
                continue;
            }
            int a = bodies[k];
            int b = bodies[k + 1];
            double nx = values[2 * k];
            double ny = values[2 * k + 1];
            double mass = half * values[2 * k + MASS];
            double allowed = pushes ? values[2 * k + ALLOWANCE] : k < solidEnd ? values[2 * k + RECEDING] : 0;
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
                rows[a + LOAD] += impulse;
                rows[b + LOAD] += impulse;
                sum += impulse;
            }
        }
        loaded |= sum > 0;
    }
}
