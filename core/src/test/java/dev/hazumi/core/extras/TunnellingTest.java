package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.Run;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.DoubleRange;

/**
 * No ball passes through anything. Sizes and speeds are drawn as powers of ten: radii from 0.1 to 10 px, and speeds up
 * to 100,000 px/s. Each look comes right after a step, before the keeper could put a ball back.
 */
@PropertyDefaults(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class TunnellingTest {
    private static final int STEPS = 40;

    /** A shape around (160, 100), and whether an offset from there is inside it. */
    enum Vessel {
        CIRCLE("circle: [160, 100], radius: 90"),
        ROUNDED_BOX("box: [80, 40, 160, 120], corner: 30"),
        DIAMOND("polygon: [[160, 10], [230, 100], [160, 190], [90, 100]]"),
        ELL("polygon: [[90, 30], [160, 30], [160, 100], [230, 100], [230, 170], [90, 170]]"),
        HOURGLASS("polygon: [[90, 30], [230, 30], [167, 100], [230, 170], [90, 170], [153, 100]]");

        final String json;

        Vessel(String json) {
            this.json = json;
        }

        boolean holds(double x, double y) {
            double across = Math.abs(x);
            double down = Math.abs(y);
            return switch (this) {
                case CIRCLE -> Math.hypot(x, y) < 90;
                case ROUNDED_BOX -> Math.hypot(Math.max(0, across - 50), Math.max(0, down - 30)) < 30;
                case DIAMOND -> across / 70 + down / 90 < 1;
                case ELL -> across < 70 && down < 70 && (x < 0 || y > 0);
                case HOURGLASS -> down < 70 && across < 7 + 0.9 * down;
            };
        }
    }

    @Property(tries = 300, seed = "1")
    void noBallLeavesAContainerThatStandsStill(
            @ForAll Vessel vessel,
            @ForAll @DoubleRange(min = -1, max = 1) double size,
            @ForAll @DoubleRange(min = 1, max = 5) double speed,
            @ForAll @DoubleRange(min = 0, max = 5) double gravity,
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll int seed) {
        String scene = "{walls: false, container: {%s, thickness: 0}, gravity: [0, %s], %s}"
                .formatted(vessel.json, Math.pow(10, gravity), balls(seed, size, speed, restitution));
        assertSidesKept(scene, (x, y, time) -> vessel.holds(x, y));
    }

    @Property(tries = 40, seed = "2")
    void noBallLeavesAContainerThatTurnsAndSlides(
            @ForAll Vessel vessel,
            @ForAll @DoubleRange(min = -1, max = 1) double size,
            @ForAll @DoubleRange(min = 1, max = 5) double speed,
            @ForAll @DoubleRange(min = -1, max = 2.5) double turning,
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll int seed) {
        double spin = Math.pow(10, turning);
        String scene =
                "{walls: false, container: {%s, thickness: 0, move: {spin: %s, slide: [40, 0], seconds: 0.5}}, gravity: [0, 900], %s}"
                        .formatted(vessel.json, spin, balls(seed, size, speed, restitution));
        assertSidesKept(scene, (x, y, time) -> {
            double slid = x - 40 * Math.sin(4 * Math.PI * time);
            double cos = Math.cos(spin * time);
            double sin = Math.sin(spin * time);
            return vessel.holds(slid * cos + y * sin, y * cos - slid * sin);
        });
    }

    @Property(tries = 80, seed = "3")
    void noBallEntersOrLeavesATurningObstacle(
            @ForAll Vessel vessel,
            @ForAll boolean hollow,
            @ForAll @DoubleRange(min = -1, max = 1) double size,
            @ForAll @DoubleRange(min = 1, max = 5) double speed,
            @ForAll @DoubleRange(min = -1, max = 2.5) double turning,
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll int seed) {
        double spin = Math.pow(10, turning);
        String scene =
                "{walls: false, container: {circle: [160, 100], radius: 150}, obstacles: [{%s, hollow: %s, thickness: 0, move: {spin: %s}}], %s}"
                        .formatted(vessel.json, hollow, spin, balls(seed, size, speed, restitution));
        assertSidesKept(scene, (x, y, time) -> {
            double cos = Math.cos(spin * time);
            double sin = Math.sin(spin * time);
            return vessel.holds(x * cos + y * sin, y * cos - x * sin);
        });
    }

    @Property(tries = 25, seed = "4")
    void noBallGetsPastAPaddleThatHalvesADrum(
            @ForAll @DoubleRange(min = -1, max = 1) double size,
            @ForAll @DoubleRange(min = 1, max = 5) double speed,
            @ForAll @DoubleRange(min = -1, max = 2.95) double turning,
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll int seed) {
        double spin = Math.pow(10, turning);
        String scene =
                "{container: {radius: 90}, obstacles: [{segment: [[60, 100], [260, 100]], thickness: 0, move: {spin: %s}}], gravity: [0, 900], %s}"
                        .formatted(spin, balls(seed, size, speed, restitution));
        assertSidesKept(
                scene, (x, y, time) -> Math.hypot(x, y) < 90 && y * Math.cos(spin * time) > x * Math.sin(spin * time));
    }

    @Property(tries = 40, seed = "5")
    void noBallGetsPastAPistonThatSqueezesItAgainstAWall(
            @ForAll @DoubleRange(min = -1, max = 1) double size,
            @ForAll @DoubleRange(min = 1, max = 5) double speed,
            @ForAll @DoubleRange(min = 0.05, max = 2) double seconds,
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll int seed) {
        // It leaves a gap of one ball and a half.
        double stroke = 160 - 3 * Math.pow(10, size);
        String scene =
                "{obstacles: [{segment: [[160, -10], [160, 210]], thickness: 0, move: {slide: [%s, 0], seconds: %s}}], gravity: [0, 900], %s}"
                        .formatted(stroke, seconds, balls(seed, size, speed, restitution));
        assertSidesKept(scene, (x, y, time) -> x > -160 && x < stroke * Math.sin(2 * Math.PI * time / seconds));
    }

    @Property(tries = 5, seed = "6")
    void ballsThatAreCrushedWithNowhereToGoStayInTheirContainer(
            @ForAll @DoubleRange(min = 0.2, max = 3) double seconds,
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll int seed) {
        Run run = Run.of("""
                {seed: %s, container: {box: [60, 40, 200, 120]}, gravity: [0, 900],
                 obstacles: [{box: [150, 30, 20, 140], move: {slide: [95, 0], seconds: %s}}],
                 balls: [{count: 30, radius: 8, variety: 0.3, restitution: %s}]}""", seed, seconds, restitution);
        for (int step = 0; step < 120; step++) {
            Balls balls = run.after(1);
            for (int i = 0; i < balls.count; i++) {
                assertThat(balls.x[i]).isBetween(60.0, 260.0);
                assertThat(balls.y[i]).isBetween(40.0, 160.0);
                assertThat(balls.speed(i)).isFinite();
            }
        }
    }

    private interface Side {
        boolean at(double x, double y, double time);
    }

    private static String balls(int seed, double size, double speed, double restitution) {
        return "seed: %s, balls: [{count: 8, radius: %s, speed: %s, restitution: %s, friction: %s}]"
                .formatted(seed, Math.pow(10, size), Math.pow(10, speed), restitution, seed % 2 == 0 ? 0 : 0.4);
    }

    private static void assertSidesKept(String scene, Side side) {
        Run run = Run.of(scene);
        Balls balls = run.balls();
        boolean[] began = new boolean[balls.count];
        for (int step = 0; step <= STEPS; step++) {
            for (int i = 0; i < balls.count; i++) {
                boolean now = side.at(balls.x[i] - 160, balls.y[i] - 100, step * World.STEP);
                began[i] = step == 0 ? now : began[i];
                assertThat(balls.x[i] + balls.y[i]).isFinite();
                assertThat(now)
                        .as("ball %d after step %d of %s", i, step, scene)
                        .isEqualTo(began[i]);
            }
            run.after(1);
        }
    }
}
