package dev.hazumi.core.physics;

import dev.hazumi.core.math.Portable;

/** How two bodies meet: with what restitution and friction, and whether they bounce at all or come to rest. */
final class Surfaces {
    /** The size of gravity, px/s². */
    double gravity;
    /** The length of a substep, s. */
    double substep;
    /** Whether any force or load is at work in this step. Without, balls only coast, and much need not be read. */
    boolean forced;

    private final Balls balls;

    Surfaces(Balls balls) {
        this.balls = balls;
    }

    double restitution(int a, int b) {
        return Math.min(balls.restitution[a], balls.restitution[b]);
    }

    double restitution(int ball, Solid solid) {
        return Double.isNaN(solid.restitution) ? balls.restitution[ball] : solid.restitution;
    }

    double friction(int a, int b) {
        return Math.sqrt(balls.friction[a] * balls.friction[b]);
    }

    double friction(int ball, Solid solid) {
        return Double.isNaN(solid.friction) ? balls.friction[ball] : Math.sqrt(balls.friction[ball] * solid.friction);
    }

    /**
     * Whether two balls that close at this speed along the normal bounce. Two in free flight always do. One that
     * lands on a pile does down to the speed that gravity gives in a step. Two within a pile need more, the more they
     * carry, since the load would close any gap at once.
     */
    boolean bounces(int a, int b, double nx, double ny, double closing) {
        if (!forced) {
            double jostle = balls.jostle[a] < balls.jostle[b] ? balls.jostle[a] : balls.jostle[b];
            return closing > jostle + Tuning.LEAST_IMPACT_SPEED * 0.5 * (balls.radius[a] + balls.radius[b]);
        }
        double loadA = restSpeed(a) + balls.jostle[a];
        double loadB = restSpeed(b) + balls.jostle[b];
        double window = Tuning.REST_SUBSTEPS * substep;
        double pressing = Math.abs((balls.ax[a] - balls.ax[b]) * nx + (balls.ay[a] - balls.ay[b]) * ny);
        double least = Portable.clamp(gravity * window, loadA < loadB ? loadA : loadB, loadA < loadB ? loadB : loadA);
        return closing > least + pressing * window;
    }

    /** Whether a ball bounces off a solid, at the point of the solid's last distance. */
    boolean bounces(int ball, Solid solid, double closing) {
        double pressing = Math.abs(balls.ax[ball] * solid.normalX + balls.ay[ball] * solid.normalY);
        return closing > restSpeed(ball) + pressing * Tuning.REST_SUBSTEPS * substep;
    }

    private double restSpeed(int ball) {
        return Tuning.LEAST_IMPACT_SPEED * balls.radius[ball]
                + Tuning.REST_SUBSTEPS * balls.load[ball] * balls.inverseMass[ball];
    }
}
