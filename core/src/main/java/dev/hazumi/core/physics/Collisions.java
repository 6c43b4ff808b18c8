package dev.hazumi.core.physics;

import dev.hazumi.core.math.Portable;

/**
 * Resolves one impact. Its impulse comes from the true velocities at the moment of touch, and the new paths go through
 * the places of that moment, so a perfect bounce keeps the energy exactly.
 */
final class Collisions {
    private final Balls balls;
    private final Solids solids;
    private final Neighbours neighbours;
    private final Surfaces surfaces;
    private final Sleep sleep;
    private final Impacts impacts;
    private final Paths paths;
    private final boolean rough;

    Collisions(World world, Paths paths) {
        balls = world.balls;
        solids = world.solids;
        neighbours = world.neighbours;
        surfaces = world.surfaces;
        sleep = world.sleep;
        impacts = world.impacts;
        rough = world.rough;
        this.paths = paths;
    }

    /** False where the two meet too slowly to bounce, which leaves them to the contacts. */
    boolean hitBall(int one, int other, double now) {
        int a = Math.min(one, other);
        int b = one + other - a;
        double x = paths.x(a, now);
        double y = paths.y(a, now);
        double dx = paths.x(b, now) - x;
        double dy = paths.y(b, now) - y;
        double inverse = 1 / Math.sqrt(dx * dx + dy * dy);
        double nx = dx * inverse;
        double ny = dy * inverse;
        double closing = (balls.vx[a] - balls.vx[b]) * nx + (balls.vy[a] - balls.vy[b]) * ny;
        if (paths.curved) {
            closing += ((paths.ax(a) - paths.ax(b)) * nx + (paths.ay(a) - paths.ay(b)) * ny) * now;
        }
        if (!surfaces.bounces(a, b, nx, ny, closing)) {
            return false;
        }
        sleep.wake(a);
        sleep.wake(b);
        double restitution = surfaces.restitution(a, b);
        double impulse = bounce(a, b, nx, ny, closing * (1 + restitution), rough ? surfaces.friction(a, b) : 0, now);
        if (restitution < 1) {
            balls.jostle[a] += (1 - restitution) * impulse * balls.inverseMass[a];
            balls.jostle[b] += (1 - restitution) * impulse * balls.inverseMass[b];
            if (balls.load[a] + balls.load[b] > 0) {
                // If they close again at once, it is as a contact. A heavy ball would plough on through light ones
                // in a pile, each time losing only what one of them can take.
                neighbours.pairs.engage(a, b, 1e-9 * impulse);
            }
        }
        double radius = balls.radius[a];
        impacts.add(paths.end + now, a, b, x + nx * radius, y + ny * radius, nx, ny, closing, impulse);
        return true;
    }

    void hitSolid(int ball, int index, double now, boolean rattles) {
        Solid solid = solids.all[index];
        double x = paths.x(ball, now);
        double y = paths.y(ball, now);
        double distance = solid.distance(x, y, paths.end + now);
        double nx = -solid.normalX;
        double ny = -solid.normalY;
        // The immovable slot moves for a moment, such that the ball's speed against it is that of the touch.
        int ground = balls.count;
        balls.vx[ground] = solid.velocityX - paths.ax(ball) * now;
        balls.vy[ground] = solid.velocityY - paths.ay(ball) * now;
        double closing = (balls.vx[ball] - balls.vx[ground]) * nx + (balls.vy[ball] - balls.vy[ground]) * ny;
        if (surfaces.bounces(ball, solid, closing) && !(rattles && solid.topSpeed() > 0)) {
            double change = closing * (1 + surfaces.restitution(ball, solid));
            double impulse = bounce(ball, ground, nx, ny, change, surfaces.friction(ball, solid), now);
            int kind = index < solids.wallCount ? Impacts.WALL : Impacts.OBSTACLE;
            impacts.add(paths.end + now, ball, kind, x + nx * distance, y + ny * distance, nx, ny, closing, impulse);
        } else {
            // Pressed in as far as its core, or rattling on a moving solid, it stops dead.
            bounce(ball, ground, nx, ny, closing, 0, now);
        }
        balls.vx[ground] = 0;
        balls.vy[ground] = 0;
        if (!solid.isStillAndConvex() && distance < Tuning.CORE * balls.radius[ball]) {
            // Sliding along it, a ball sinks in a little before each hit, and that must not add up.
            double onX = balls.x[ball] - x;
            double onY = balls.y[ball] - y;
            balls.x[ball] = x;
            balls.y[ball] = y;
            solids.shove(balls, ball, paths.end + now, paths.end + now);
            balls.x[ball] += onX;
            balls.y[ball] += onY;
        }
    }

    /** Changes the speed along the normal, lets friction turn sliding into spin, and returns the normal impulse. */
    private double bounce(int a, int b, double nx, double ny, double change, double friction, double now) {
        double mass = 1 / (balls.inverseMass[a] + balls.inverseMass[b]);
        double impulse = change * mass;
        double tangent = 0;
        if (friction > 0) {
            double stopsSlip = -balls.slip(a, b, nx, ny) * mass / (1 + Tuning.SPIN_RESPONSE);
            tangent = Portable.clamp(stopsSlip, -friction * impulse, friction * impulse);
        }
        balls.exchange(a, b, nx, ny, impulse, tangent, now);
        return impulse;
    }
}
