package dev.hazumi.core.parts;

import dev.hazumi.core.math.Portable;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;

/**
 * Has balls circle the pointer, or the middle of the scene. The pull is K ÷ distance, so a sideways speed of √K gives
 * a circle at any radius. Damping takes away only the speed to and from the centre, and leads each ball's angular
 * momentum back to that of its own circle; so it calms an orbit and never drains it.
 */
public final class Orbit implements Part {
    private static final Key PULL =
            Key.number("pull", 1, 1e8, 22_500).help("K, in px²/s²; balls circle at its square root in px/s.");
    private static final Key LEAST_DISTANCE =
            Key.number("leastDistance", 1, Limits.LENGTH, 16).help("Nearer than this, in px, the pull grows no more.");
    private static final Key DAMPING = Key.number("damping", 0, 20, 2).help("How fast a wobble dies away, in 1/s.");
    public static final Key KEY =
            Key.group("orbit", PULL, LEAST_DISTANCE, DAMPING).help("Balls circle the pointer; the keys shake them.");

    /** How hard a key shakes the balls, as a share of their speed. */
    private static final double SHAKE = 0.7;
    /** The share of the centre's movement that balls are carried along by, so that they keep up with a quick hand. */
    private static final double CARRY = 0.6;
    /** The share of the way to the pointer that the centre covers in a step. */
    private static final double FOLLOW = 0.15;

    private final Stage stage;
    private final Balls balls;
    private final double pull;
    private final double speed;
    private final double leastDistance;
    private final double damping;
    private double centreX;
    private double centreY;
    private double carriedX;
    private double carriedY;

    public Orbit(Stage stage) {
        this.stage = stage;
        balls = stage.balls;
        Node settings = KEY.in(stage.scene);
        pull = PULL.numberIn(settings);
        speed = Math.sqrt(pull);
        leastDistance = LEAST_DISTANCE.numberIn(settings);
        damping = DAMPING.numberIn(settings) * World.STEP;
        for (int i = 0; i < balls.count; i++) {
            startOnCircle(i);
        }
    }

    @Override
    public void begin() {
        centreX = stage.room.x(0.5);
        centreY = stage.room.y(0.5);
        carriedX = 0;
        carriedY = 0;
    }

    @Override
    public void act() {
        double targetX = stage.room.x(0.5);
        double targetY = stage.room.y(0.5);
        for (Pointer pointer : stage.pointers.all) {
            if (pointer.active) {
                targetX = pointer.x;
                targetY = pointer.y;
            }
        }
        double moveX = FOLLOW * (targetX - centreX);
        double moveY = FOLLOW * (targetY - centreY);
        for (int i = 0; i < balls.count; i++) {
            if (stage.isPlaying(i)) {
                steer(i, CARRY * moveX / World.STEP, CARRY * moveY / World.STEP);
            }
        }
        carriedX = CARRY * moveX / World.STEP;
        carriedY = CARRY * moveY / World.STEP;
        centreX += moveX;
        centreY += moveY;
    }

    @Override
    public void key(int dx, int dy) {
        for (int i = 0; i < balls.count; i++) {
            double angle = Portable.TURN * stage.chance(i);
            stage.world.setVelocity(
                    i,
                    balls.vx[i] + SHAKE * speed * (dx + Portable.cos(angle)),
                    balls.vy[i] + SHAKE * speed * (dy + Portable.sin(angle)));
        }
    }

    /** A ball that is given no velocity starts on its circle, which is no smaller than the least distance. */
    private void startOnCircle(int i) {
        Roster roster = stage.roster;
        double dx = roster.startX[i] - stage.room.x(0.5);
        double dy = roster.startY[i] - stage.room.y(0.5);
        double distance = Portable.length(dx, dy);
        if (Portable.length(roster.startVx[i], roster.startVy[i]) == 0 && distance > 0) {
            double out = Math.max(0, leastDistance / distance - 1);
            roster.startX[i] += dx * out;
            roster.startY[i] += dy * out;
            roster.startVx[i] = -dy * speed / distance;
            roster.startVy[i] = dx * speed / distance;
        }
    }

    /** Changes the velocity at once rather than over the step, which is what keeps a stepped orbit closed. */
    private void steer(int i, double carryX, double carryY) {
        double distance = Portable.length(balls.x[i] - centreX, balls.y[i] - centreY);
        double outX = distance > 0 ? (balls.x[i] - centreX) / distance : 1;
        double outY = distance > 0 ? (balls.y[i] - centreY) / distance : 0;
        double vx = balls.vx[i] - carriedX;
        double vy = balls.vy[i] - carriedY;
        double near = Math.max(leastDistance, distance);
        double halfPull = 0.5 * World.STEP * pull / near;
        double own =
                Portable.length(stage.roster.startX[i] - stage.room.x(0.5), stage.roster.startY[i] - stage.room.y(0.5));
        double outward = (vx * outX + vy * outY - halfPull) * (1 - damping) - halfPull;
        double around = Portable.mix(vy * outX - vx * outY, speed * Math.max(leastDistance, own) / near, damping / 2);
        stage.world.setVelocity(i, carryX + outward * outX - around * outY, carryY + outward * outY + around * outX);
    }
}
