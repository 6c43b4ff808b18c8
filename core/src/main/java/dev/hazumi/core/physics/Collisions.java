package dev.hazumi.core.physics;

import static dev.hazumi.core.physics.Rows.HITS;
import static dev.hazumi.core.physics.Rows.INVERSE_MASS;
import static dev.hazumi.core.physics.Rows.JOSTLE;
import static dev.hazumi.core.physics.Rows.LOAD;
import static dev.hazumi.core.physics.Rows.RADIUS;
import static dev.hazumi.core.physics.Rows.SHIFT;
import static dev.hazumi.core.physics.Rows.X;
import static dev.hazumi.core.physics.Rows.Y;

import dev.hazumi.core.math.Portable;

/**
 * Resolves one impact. Its impulse comes from the true velocities at the moment of touch, and the new paths go through
 * the places of that moment, so a perfect bounce keeps the energy exactly.
 */
final class Collisions {
    private Collisions() {}

    /** At the time of the world's touch. False where two balls meet too slowly, which leaves them to the contacts. */
    static boolean resolve(World world, int pair, int a, int b) {
        double[] rows = world.rows;
        Touch touch = world.touch;
        touch.measure(a, b);
        boolean isBall = b < world.ground;
        boolean rattles = !isBall && rows[a + HITS] >= Tuning.RATTLING_HITS;
        double mass = 1 / (rows[a + INVERSE_MASS] + rows[b + INVERSE_MASS]);
        if (touch.closing > 0
                && touch.isLively(a, b)
                && !(rattles && world.solid(b).topSpeed() > 0)) {
            double loss = 1 - touch.restitution(a, b);
            double impulse = touch.closing * (2 - loss) * mass;
            double grip = world.rough ? touch.friction(a, b) * impulse : 0;
            double stopsSlip = grip > 0 ? -touch.slip(a, b) * mass / (1 + Tuning.SPIN_RESPONSE) : 0;
            world.impacts.add(
                    touch,
                    a >> SHIFT,
                    isBall
                            ? b >> SHIFT
                            : world.solidNumber(b) < world.solids.wallCount ? Impacts.WALL : Impacts.OBSTACLE,
                    Rows.place(rows, a + X, touch.time),
                    Rows.place(rows, a + Y, touch.time),
                    rows[a + RADIUS] + touch.gap,
                    impulse);
            touch.exchange(a, b, impulse, Portable.clamp(stopsSlip, -grip, grip));
            if (isBall) {
                world.sleep.wake(a);
                world.sleep.wake(b);
                rows[a + JOSTLE] += loss * impulse * rows[a + INVERSE_MASS];
                rows[b + JOSTLE] += loss * impulse * rows[b + INVERSE_MASS];
            }
            if (isBall ? loss * (rows[a + LOAD] + rows[b + LOAD]) > 0 : loss * rows[a + HITS] > Tuning.WEDGED) {
                // If they close again at once, it is as a contact. A heavy ball would plough on through light ones
                // in a pile, each time losing only what one of them can take, and a wedged one would rattle for ever.
                world.pairs.impulses[pair] += 1e-9 * impulse;
            }
        } else if (isBall) {
            return false;
        } else {
            // Pressed in as far as its core, or rattling on a moving solid, it stops dead.
            touch.exchange(a, b, touch.closing * mass, 0);
        }
        if (!isBall && !world.solid(b).isStillAndConvex()) {
            keepOut(world, a);
        }
        return true;
    }

    /** Sliding along a restless solid, a ball sinks in a little before each hit, and that must not add up. */
    private static void keepOut(World world, int ball) {
        double[] rows = world.rows;
        Touch touch = world.touch;
        rows[ball + HITS] += Tuning.RESTLESS_HITS;
        if (touch.gap < (Tuning.CORE - 1) * rows[ball + RADIUS]) {
            double backX = Rows.way(rows, ball + X, touch.time);
            double backY = Rows.way(rows, ball + Y, touch.time);
            Rows.add(rows, ball + X, backX, backY, 1);
            world.solids.shove(rows, ball + X, rows[ball + RADIUS], touch.end + touch.time, touch.end + touch.time);
            Rows.add(rows, ball + X, backX, backY, -1);
        }
    }
}
