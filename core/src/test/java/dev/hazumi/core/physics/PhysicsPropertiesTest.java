package dev.hazumi.core.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Run;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

/** What must hold for any scene. */
class PhysicsPropertiesTest {
    @Property(tries = 60, seed = "1")
    void perfectBallsKeepEnergyAndNeverOverlap(
            @ForAll int seed,
            @ForAll @IntRange(min = 2, max = 60) int count,
            @ForAll @DoubleRange(min = 5, max = 5000) double speed,
            @ForAll @DoubleRange(min = 0, max = 0.8) double variety) {
        Run run = Run.of(
                "{seed: %s, balls: [{count: %s, radius: 7, variety: %s, speed: %s, restitution: 1, friction: 0}]}",
                seed, count, variety, speed);
        double before = Run.kineticEnergy(run.balls());
        for (int i = 0; i < 10; i++) {
            assertThat(Run.deepestOverlap(run.after(10))).isLessThan(0.01);
        }
        assertThat(Run.kineticEnergy(run.balls()) / before).isCloseTo(1, within(1e-4));
    }

    @Property(tries = 10, seed = "7")
    void noImpactIsMissedInADustThatCrossesManyRadiiInAStep(
            @ForAll int seed, @ForAll @DoubleRange(min = 300, max = 20_000) double speed) {
        Run run = Run.of(
                "{seed: %s, balls: [{count: 300, radius: 2, variety: 0.5, speed: %s, restitution: 1, friction: 0}]}",
                seed, speed);
        for (int step = 0; step < 20; step++) {
            assertThat(Run.deepestOverlap(run.after(1))).isLessThan(0.01);
        }
    }

    @Property(tries = 20, seed = "8")
    void ballsThatFallOutOfTheSceneKeepTheirParabolaAndStayBetweenItsWalls(
            @ForAll int seed, @ForAll @DoubleRange(min = 300, max = 5000) double gravity) {
        Run run = Run.of("""
                {seed: %s, gravity: [0, %s], walls: {bottom: false}, collisions: false,
                 balls: [{count: 20, radius: 5, velocity: [300, 0], restitution: 1, friction: 0}]}""", seed, gravity);
        double[] starts = run.balls().y.clone();
        Balls balls = run.after(2500);
        for (int i = 0; i < balls.count; i++) {
            assertThat(balls.y[i]).isCloseTo(starts[i] + gravity * 40 * 40 / 2, within(1e-3));
            assertThat(balls.x[i]).isBetween(5 - 1e-3, 315 + 1e-3);
        }
    }

    @Property(tries = 60, seed = "2")
    void withoutWallsMomentumIsKept(
            @ForAll int seed,
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll @DoubleRange(min = 0, max = 2) double friction) {
        Run run = Run.of(
                "{seed: %s, walls: false, balls: [{count: 60, radius: 9, variety: 0.5, speed: 200, restitution: %s, friction: %s}]}",
                seed, restitution, friction);
        double before = momentum(run.balls());
        assertThat(momentum(run.after(20))).isCloseTo(before, within(1e-6));
    }

    @Property(tries = 60, seed = "3")
    void energyNeverGrows(
            @ForAll int seed,
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll @DoubleRange(min = 0, max = 2) double friction,
            @ForAll @DoubleRange(min = 0, max = 3000) double gravity) {
        Run run = Run.of("""
                {seed: %s, gravity: [0, %s], obstacles: [{circle: [160, 120]}, {segment: [[20, 100], [110, 140]]}],
                 balls: [{count: 40, radius: 8, variety: 0.5, speed: 200, restitution: %s, friction: %s}]}""", seed, gravity, restitution, friction);
        double start = energy(run.balls(), gravity);
        double least = start;
        for (int step = 0; step < 200; step++) {
            double now = energy(run.after(1), gravity);
            // Contacts are springs, whose small store is not counted.
            assertThat(now).isLessThan(least + 0.01 * start);
            least = Math.min(least, now);
        }
    }

    @Property(tries = 150, seed = "4")
    void noBallCrossesAWallOrABarAtAnySizeSpeedOrGravity(
            @ForAll int seed,
            @ForAll @DoubleRange(min = -1, max = 1.3) double radiusPower,
            @ForAll @DoubleRange(min = 0, max = 5) double speedPower,
            @ForAll @DoubleRange(min = 0, max = 5) double gravityPower,
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll @DoubleRange(min = 0, max = 4) double heavyPower) {
        double radius = Math.max(0.1, Math.pow(10, radiusPower));
        Run run = Run.of(
                """
                {seed: %1$s, size: [400, 300], gravity: [%4$s, %4$s], obstacles: [{segment: [[200, -9], [200, 309]], thickness: 0}],
                 balls: [{count: 8, area: [0, 0, 200, 300], radius: %2$s, speed: %3$s, restitution: %5$s, mass: 1},
                         {count: 2, area: [0, 0, 200, 300], radius: 20, speed: %3$s, restitution: %5$s, mass: %6$s}]}""",
                seed,
                radius,
                Math.pow(10, speedPower),
                Math.pow(10, gravityPower),
                restitution,
                Math.pow(10, heavyPower));
        for (int step = 0; step < 60; step++) {
            Balls balls = run.after(1);
            for (int i = 0; i < balls.count; i++) {
                double core = 0.7 * balls.radius[i];
                assertThat(balls.x[i]).isBetween(core, 200 - core);
                assertThat(balls.y[i]).isBetween(core, 300 - core);
            }
        }
    }

    @Property(tries = 150, seed = "6")
    void withGravityAndFrictionEverythingComesToRest(
            @ForAll int seed,
            @ForAll @IntRange(min = 1, max = 60) int count,
            @ForAll @DoubleRange(min = 0.5, max = 8) double radius,
            @ForAll @DoubleRange(min = 2, max = 4) double gravityPower,
            @ForAll @DoubleRange(min = 0, max = 0.9) double restitution,
            @ForAll @DoubleRange(min = -1, max = 1) double frictionPower) {
        Run run =
                Run.of("""
                {seed: %s, gravity: [0, %s], obstacles: [{circle: [100, 190], radius: 30}, {segment: [[180, 199], [320, 150]]}],
                 balls: [{count: %s, radius: %s, variety: 0.4, speed: 200, restitution: %s, friction: %s}]}""", seed, Math.pow(10, gravityPower), count, radius, restitution, Math.pow(10, frictionPower));
        assertThat(Run.awake(run.after(3750))).isZero();
    }

    @Property(tries = 30, seed = "5")
    void impactsComeInOrderOfTime(@ForAll int seed) {
        Run run = Run.of("{seed: %s, gravity: [0, 900], balls: [{count: 40, speed: 300}]}", seed);
        assertThat(run.hits(60).stream()
                        .map(hit -> Math.round(hit.time() * 1e9))
                        .toList())
                .isNotEmpty()
                .isSorted();
    }

    private static double momentum(Balls balls) {
        return IntStream.range(0, balls.count)
                .mapToDouble(i -> (balls.vx[i] + 2 * balls.vy[i]) / balls.inverseMass[i])
                .sum();
    }

    private static double energy(Balls balls, double gravity) {
        return Run.kineticEnergy(balls)
                + IntStream.range(0, balls.count)
                        .mapToDouble(i -> gravity * (200 - balls.y[i]) / balls.inverseMass[i])
                        .sum();
    }
}
