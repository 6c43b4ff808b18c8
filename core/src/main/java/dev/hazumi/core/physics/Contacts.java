package dev.hazumi.core.physics;

/**
 * The resting contacts of one substep, solved as soft constraints that start from the impulses of the substep before.
 * In each, the normal points from the first body to the second, and a solid is the immovable slot of the balls.
 */
final class Contacts {
    int count;
    /** Whether any contact bore a load when it was last solved. */
    boolean loaded;

    int[] pair = {};
    int[] first = {};
    int[] second = {};
    double[] normalX = {};
    double[] normalY = {};
    /** The mass that resists an impulse along the normal. */
    double[] mass = {};
    /** How fast the two may close, px/s: positive across a gap, negative to push out an overlap. */
    double[] allowance = {};
    /** How fast a moving solid's surface recedes along the normal, and slides along the tangent. */
    double[] surfaceNormal = {};

    double[] surfaceTangent = {};
    double[] friction = {};

    private final Balls balls;

    Contacts(Balls balls) {
        this.balls = balls;
    }

    /** Empties the list, and makes room for this many. */
    void clear(int capacity) {
        count = 0;
        if (capacity > pair.length) {
            pair = new int[capacity];
            first = new int[capacity];
            second = new int[capacity];
            normalX = new double[capacity];
            normalY = new double[capacity];
            mass = new double[capacity];
            allowance = new double[capacity];
            surfaceNormal = new double[capacity];
            surfaceTangent = new double[capacity];
            friction = new double[capacity];
        }
    }

    /** Stops the bodies closing and pushes overlaps apart, and notes what each ball carries. */
    void push(double[] impulses) {
        double[] load = balls.load;
        double total = 0;
        for (int k = 0; k < count; k++) {
            double impulse = solve(k, impulses, allowance[k], 1 - Tuning.SOFTNESS);
            load[first[k]] += impulse;
            load[second[k]] += impulse;
            total += impulse;
        }
        loaded = total > 0;
    }

    /** Takes back the speed that pushing apart gave, once the balls have moved, so that it never becomes a bounce. */
    void relax(double[] impulses) {
        for (int k = 0; k < count; k++) {
            if (impulses[pair[k]] > 0) {
                solve(k, impulses, surfaceNormal[k], 1);
            }
        }
    }

    private double solve(int k, double[] impulses, double allowed, double firmness) {
        double[] vx = balls.vx;
        double[] vy = balls.vy;
        int a = first[k];
        int b = second[k];
        double nx = normalX[k];
        double ny = normalY[k];
        double before = impulses[pair[k]];
        double wanted = firmness * (before - mass[k] * ((vx[b] - vx[a]) * nx + (vy[b] - vy[a]) * ny + allowed));
        // The greater of it and zero, without a branch.
        double impulse = 0.5 * (wanted + Math.abs(wanted));
        impulses[pair[k]] = impulse;
        double shareA = (impulse - before) * balls.inverseMass[a];
        double shareB = (impulse - before) * balls.inverseMass[b];
        vx[a] -= shareA * nx;
        vy[a] -= shareA * ny;
        vx[b] += shareB * nx;
        vy[b] += shareB * ny;
        return impulse;
    }
}
