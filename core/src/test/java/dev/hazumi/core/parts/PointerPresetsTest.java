package dev.hazumi.core.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Input;
import dev.hazumi.core.play.Player;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the four interactive presets are said to do. */
class PointerPresetsTest {
    private Player player;
    private Input input;

    private Balls play(String scene, Object... arguments) {
        player = Run.player(scene, arguments);
        input = new Input(player);
        return player.motion().balls();
    }

    private void steps(int count) {
        for (int i = 0; i < count; i++) {
            player.advance(World.STEP);
        }
    }

    @ParameterizedTest
    @CsvSource({"9, 0.9", "45, 0.5", "81, 0.1", "90, 0", "120, 0"})
    void repulsionFallsEvenlyToZeroAtItsRadius(double distance, double share) {
        Balls balls =
                play("{preset: 'pointer-repel', homes: false, set: {strength: 1000}, balls: [{position: [200, 100]}]}");
        input.move(1, 200 - distance, 100, 0);
        steps(1);
        assertThat(balls.vx[0]).isCloseTo(1000 * share * World.STEP, within(1e-9));
    }

    @Test
    void repulsionSquashesABallAlongThePush() {
        play("{preset: 'pointer-repel', balls: [{position: [200, 100], radius: 10}]}");
        input.move(1, 180, 100, 0);
        steps(1);
        Item body = Items.of(player.frame(), Item.BODY).get(0);
        assertThat(body.scaleX).isLessThan(9);
        assertThat(body.scaleY).isGreaterThan(11);
    }

    @Test
    void aHomeWandersTenPixelsAndSlowerUpAndDownThanSideways() {
        // A stiff spring keeps the ball on its home.
        Run run = Run.of("{homes: {spring: 400, damping: 40}, balls: [{position: [160, 100]}]}");
        run.after(200);
        double farthest = 0;
        int[] crossings = new int[2];
        for (int step = 0; step < 30_000; step++) {
            boolean left = run.balls().x[0] < 160;
            boolean above = run.balls().y[0] < 100;
            Balls balls = run.after(1);
            crossings[0] += left == balls.x[0] < 160 ? 0 : 1;
            crossings[1] += above == balls.y[0] < 100 ? 0 : 1;
            farthest = Math.max(farthest, Math.max(Math.abs(balls.x[0] - 160), Math.abs(balls.y[0] - 100)));
        }
        assertThat(farthest).isCloseTo(10, within(0.1));
        assertThat(crossings[1] / (double) crossings[0]).isCloseTo(0.8, within(0.02));
    }

    @Test
    void aSpringOfNineTenthsDrawsABallHome() {
        Run run = Run.of("{homes: {wander: 0, damping: 0}, balls: [{position: [160, 100], velocity: [30, 0]}]}");
        // A quarter of the period, 2π ÷ √0.9.
        assertThat(run.after(103).x[0]).isCloseTo(160 + 30 / Math.sqrt(0.9), within(0.5));
        Run damped = Run.of("{homes: {wander: 0}, balls: [{position: [160, 100], velocity: [30, 0]}]}");
        assertThat(damped.after(2000).x[0]).isCloseTo(160, within(0.3));
        assertThat(damped.motion.isAtRest()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pointer-repel", "pointer-orbit"})
    void ballsPassThroughEachOther(String preset) {
        assertThat(Run.preset(preset).hits(2000)).noneMatch(hit -> hit.other() >= 0);
    }

    @ParameterizedTest
    @CsvSource({"160, 100", "40, 170"})
    void aroundAStillPointerOrbitsKeepTheirRadiiForAMinute(double x, double y) {
        Balls balls = play("{preset: 'pointer-orbit', set: {pull: 14400}}");
        input.move(1, x, y, 0);
        steps(x == 160 ? 0 : 500);
        double[] radii = IntStream.range(0, balls.count)
                .mapToDouble(i -> Math.hypot(balls.x[i] - x, balls.y[i] - y))
                .toArray();
        for (int step = 0; step < 3750; step++) {
            steps(1);
            for (int i = 0; i < balls.count; i++) {
                assertThat(Math.hypot(balls.x[i] - x, balls.y[i] - y) / radii[i])
                        .isBetween(0.9, 1.1);
                assertThat(balls.speed(i)).isCloseTo(120, within(12.0));
            }
        }
    }

    @Test
    void orbitingBallsStretchWithTheirSpeed() {
        double[] strains = Stream.of(4000, 40_000)
                .mapToDouble(pull -> {
                    play("{preset: 'pointer-orbit', set: {pull: %s}}", pull);
                    steps(100);
                    Item body = Items.of(player.frame(), Item.BODY).get(0);
                    return Math.abs(Math.log(body.scaleX / body.scaleY));
                })
                .toArray();
        assertThat(strains[0]).isPositive().isLessThan(strains[1] / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pointer-repel", "pointer-orbit", "drag-throw", "hero"})
    void theKeysChangeWhatHappens(String preset) {
        Balls untouched = Run.of("{preset: '%s', demo: false}", preset).after(90);
        for (int[] key : new int[][] {{1, 0}, {-1, 0}, {0, -1}, {0, 0}}) {
            Balls balls = play("{preset: '%s', demo: false}", preset);
            player.seek(50 * World.STEP);
            assertThat(input.key(key[0], key[1])).isTrue();
            steps(20);
            player.seek(90 * World.STEP);
            double moved = IntStream.range(0, balls.count)
                    .mapToDouble(i -> Math.hypot(balls.x[i] - untouched.x[i], balls.y[i] - untouched.y[i]))
                    .sum();
            assertThat(moved).isGreaterThan(10);
        }
    }

    @Test
    void aThrowHasThePointersMeanVelocityOverItsLastMoments() {
        Balls balls = grabbed();
        for (int i = 1; i <= 20; i++) {
            // Slow at first, which is too long ago to count.
            input.move(1, 60 + (i <= 10 ? 0 : 4 * (i - 10)), 100 - (i <= 10 ? 0 : i - 10), i * World.STEP);
            steps(1);
        }
        input.release(1, 20 * World.STEP);
        steps(1);
        assertThat(balls.vx[0]).isCloseTo(250, within(1e-6));
        assertThat(balls.vy[0]).isCloseTo(-62.5, within(1e-6));
    }

    @Test
    void aFlickIsNeverDividedByLessThanAStep() {
        Balls balls = grabbed();
        input.move(1, 68, 100, 0.001);
        input.release(1, 0.001);
        steps(1);
        assertThat(balls.vx[0]).isCloseTo(500, within(1e-6));
    }

    @Test
    void holdingStillBeforeLettingGoDropsTheBall() {
        Balls balls = grabbed();
        input.move(1, 200, 60, 0.05);
        steps(30);
        input.release(1, 0.5);
        steps(1);
        assertThat(balls.x[0]).isCloseTo(200, within(0.1));
        assertThat(balls.speed(0)).isZero();
    }

    @Test
    void aBallDraggedHardThroughAPileAndIntoAWallBreaksNothing() {
        Balls balls = play("{gravity: [0, 900], drag: true, demo: false, balls: [{count: 90, radius: 10}]}");
        player.seek(4);
        assertThat(input.press(1, balls.x[0], balls.y[0], 0)).isTrue();
        for (int step = 0; step < 600; step++) {
            input.move(1, step / 60 % 2 == 0 ? -900 : 900, 900, step * World.STEP);
            steps(1);
            for (int i = 0; i < balls.count; i++) {
                assertThat(balls.x[i]).isBetween(7.0, 313.0);
                assertThat(balls.y[i]).isBetween(7.0, 193.0);
                assertThat(balls.speed(i)).isLessThan(3000);
            }
        }
    }

    @Test
    void theDemonstrationPlaysUntilAPersonTakesOverAndComesBackAfter() {
        Balls balls = play("{preset: 'drag-throw'}");
        double rest = balls.y[0];
        steps(110);
        assertThat(balls.y[0]).isLessThan(rest - 20);
        input.move(1, 5, 5, 0);
        steps(1500);
        assertThat(player.needsFrames()).isFalse();
        input.leave(1);
        double highest = rest;
        for (int step = 0; step < 800; step++) {
            steps(1);
            highest = Math.min(highest, balls.y[0]);
        }
        assertThat(highest).isLessThan(rest - 20);
    }

    @Test
    void heroHasGravityWallsCollisionsAndRepulsionAtOnce() {
        Run run = Run.preset("hero");
        run.after(1000);
        assertThat(run.hits(500)).anyMatch(hit -> hit.other() >= 0).anyMatch(hit -> hit.other() == Impacts.WALL);
        Balls alone = Run.of("{preset: 'hero', demo: false}").after(1500);
        assertThat(Run.awake(alone)).isZero();
        assertThat(Arrays.stream(alone.y, 0, alone.count).average().orElseThrow())
                .isGreaterThan(140);
    }

    private Balls grabbed() {
        Balls balls = play("{preset: 'drag-throw', gravity: [0, 0], balls: [{position: [60, 100]}]}");
        assertThat(input.press(1, 60, 100, 0)).isTrue();
        return balls;
    }
}
