package dev.hazumi.core.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Run;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SimulatedMotion;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Piles, friction and sleep. */
class RestTest {
    private static final String PILE =
            "{size: [400, 300], gravity: [0, 900], balls: [{count: 500, radius: 5, variety: 0.2, restitution: 0.3} %s]}";

    @Test
    void twoHundredLivelyBallsComeToAFullStopWithinFifteenSeconds() {
        String balls = IntStream.range(0, 200)
                .mapToObj(i -> "{position: [%d, %d], radius: %s, restitution: 0.8}"
                        .formatted(12 + 19 * (i % 20) + (i % 7), 12 + 17 * (i / 20), 5 + (i % 3) * 0.5))
                .collect(Collectors.joining(","));
        Run run = Run.of("{size: [400, 300], gravity: [0, 900], balls: [%s]}", balls);
        assertThat(Run.kineticEnergy(run.after(938))).isZero();
        assertThat(run.motion.isAtRest()).isTrue();
    }

    @Test
    void aBallAHundredTimesHeavierRestsOnALightOneWithoutSinkingIn() {
        Run run = Run.of("""
                {size: [40, 300], gravity: [0, 900], balls: [
                  {position: [20, 280], radius: 20, mass: 1, restitution: 0.2, friction: 0},
                  {position: [20, 235], radius: 20, mass: 100, restitution: 0.2, friction: 0}]}""");
        for (int step = 0; step < 300; step++) {
            assertThat(Run.distance(run.after(1), 0, 1)).isGreaterThan(37);
        }
        assertThat(Run.distance(run.balls(), 0, 1)).isCloseTo(40, within(1.0));
        assertThat(run.balls().y[0]).isCloseTo(280, within(1.0));
    }

    @Test
    void aHeavyBallDoesNotPloughThroughAColumnOfLightOnes() {
        Run run = Run.of("""
                {size: [40, 400], gravity: [0, 900], balls: [
                  {position: [20, 380], radius: 20, mass: 1}, {position: [20, 340], radius: 20, mass: 1},
                  {position: [20, 300], radius: 20, mass: 1}, {position: [20, 200], radius: 20, mass: 100, restitution: 0.2}]}""");
        for (int step = 0; step < 600; step++) {
            assertThat(Run.deepestOverlap(run.after(1))).isLessThan(0.4);
        }
        assertThat(run.balls().y[3]).isCloseTo(260, within(4.0));
        assertThat(Run.awake(run.balls())).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0.02", "4, 0, 0.02", "4, 900, 0.02", "30, 0, 0.1", "100, 900, 0.1"})
    void withoutRestitutionABallDoesNotSpringBackFromAColumn(double mass, double gravity, double mostShare) {
        Run run = Run.of("""
                {size: [40, 600], gravity: [0, %s], balls: [
                  {count: 3, layout: 'grid', area: [0, 480, 40, 120], radius: 20, mass: 1, restitution: 0, friction: 0},
                  {position: [20, 420], velocity: [0, 500], radius: 20, mass: %s, restitution: 0, friction: 0}]}""", gravity, mass);
        for (int step = 0; step < 100; step++) {
            assertThat(-run.after(1).vy[3]).isLessThan(mostShare * 500);
        }
    }

    @Test
    void lightBallsAreNotCrushedInADeepPileWithHeavyOnes() {
        Run run = Run.of("""
                {size: [150, 900], gravity: [0, 900], balls: [
                  {count: 500, radius: 5, variety: 0.2, mass: 1, restitution: 0.3, friction: 0},
                  {count: 100, radius: 5, variety: 0.2, mass: 100, restitution: 0.3, friction: 0}]}""");
        assertThat(Run.deepestOverlap(run.after(900))).isLessThan(0.8);
    }

    @Test
    void aBallThatFallsIntoANarrowWedgeStopsRattling() {
        Run run = Run.of("""
                {size: [100, 400], gravity: [0, 900], walls: {friction: 0},
                 obstacles: [{segment: [[22, 0], [18, 400]], thickness: 0, friction: 0}],
                 balls: [{position: [10.1, 20], radius: 10, restitution: 0.3, friction: 0}]}""");
        run.after(120);
        assertThat(run.hits(480)).isEmpty();
        assertThat(run.balls().speed(0)).isLessThan(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 30})
    void ballsThatStartOnTheSameSpotPartGently(int count) {
        String ball = "{position: [200, 150], radius: 10, restitution: 1, friction: 0}";
        Run run = Run.of("{size: [400, 300], balls: [%s]}", ball + ("," + ball).repeat(count - 1));
        Balls balls = run.after(count == 2 ? 120 : 400);
        assertThat(Run.deepestOverlap(balls)).isLessThan(0.02);
        assertThat(IntStream.range(0, count).mapToDouble(balls::speed).max().orElseThrow())
                .isLessThan(100);
    }

    @ParameterizedTest
    @CsvSource({"0.2, 8000", "1, 340", "6.5, 500", "10, 100"})
    void aBallThatHasRolledOutStaysWhereItIsAtAnyFriction(double friction, double gravity) {
        Run run = Run.of(
                "{gravity: [0, %s], balls: [{position: [160, 197], radius: 3, velocity: [40, 0], friction: %s}]}",
                gravity, friction);
        assertThat(Run.awake(run.after(120))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"-0.06, -0.03, 5", "-0.07, -0.03, 7", "-0.08, -0.04, 5", "-0.01, -0.06, 2"})
    void frictionGivesNoEnergyToABallThatIsJammedInACorner(double vx, double vy, double friction) {
        Run run = Run.of(
                "{balls: [{position: [10, 10], radius: 10, velocity: [%s, %s], restitution: 0, friction: %s}]}",
                vx, vy, friction);
        double start = Run.kineticEnergy(run.balls());
        for (int step = 0; step < 100; step++) {
            assertThat(Run.kineticEnergy(run.after(1))).isLessThanOrEqualTo(start);
        }
    }

    @Test
    void aSlidingBallEndsUpRollingAndThenStops() {
        Run run = Run.of(
                "{size: [4000, 100], gravity: [0, 900], balls: [{position: [20, 90], radius: 10, velocity: [280, 0]}]}");
        Balls balls = run.after(50);
        assertThat(balls.spin[0] * 10).isCloseTo(balls.vx[0], within(1.0));
        // A solid sphere keeps five sevenths of its speed, less what rolling has cost by then.
        assertThat(balls.vx[0]).isBetween(170.0, 200.0);
        assertThat(Run.kineticEnergy(run.after(500))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, 0.5", "0.5, 0"})
    void frictionOfZeroOnEitherSideMeansNone(double ball, double walls) {
        Balls balls = Run.of(
                        "{size: [4000, 100], gravity: [0, 900], walls: {friction: %s},"
                                + " balls: [{position: [20, 60], radius: 10, velocity: [100, 0], friction: %s}]}",
                        walls, ball)
                .after(500);
        assertThat(balls.vx[0]).isEqualTo(100);
        assertThat(balls.spin[0]).isZero();
    }

    @Test
    void aBallDroppedOnASleepingPileWakesOnlyPartOfIt() {
        Run run = Run.of(PILE, ", {position: [200, 20], radius: 5, delay: 12, emit: true}");
        assertThat(Run.awake(run.after(740))).isZero();
        int most = 0;
        for (int step = 0; step < 300; step++) {
            most = Math.max(most, Run.awake(run.after(1)));
        }
        assertThat(most).isBetween(2, 400);
    }

    @Test
    void aPileFallsWhenWhatItStoodOnIsTakenAway() {
        Player player = Run.player(PILE, "");
        player.seek(12);
        Balls balls = player.motion().balls();
        for (int i = 0; i < balls.count; i++) {
            if (balls.y[i] > 260) {
                player.removeBall(i);
            }
        }
        player.seek(24);
        assertThat(Run.awake(balls)).isZero();
        for (int i = 0; i < balls.count; i++) {
            int ball = i;
            boolean supported = balls.y[i] + balls.radius[i] > 299.8
                    || IntStream.range(0, balls.count)
                            .anyMatch(other -> balls.isPresent(other)
                                    && balls.y[other] > balls.y[ball]
                                    && Run.distance(balls, ball, other)
                                            < balls.radius[ball] + balls.radius[other] + 0.2);
            assertThat(supported || !balls.isPresent(i))
                    .as("ball %d stands on something", i)
                    .isTrue();
        }
    }

    @Test
    void ballsThatHaveFallenFarOutOfTheSceneAddNoSubsteps() {
        Run run = Run.of("{gravity: [0, 900], walls: false, balls: [{count: 50, radius: 5, speed: 100}]}");
        run.after(2000);
        assertThat(((SimulatedMotion) run.motion).stage.world.substep).isEqualTo(World.STEP / Tuning.SUBSTEPS);
    }

    @Test
    void aDeepPileWithoutFrictionSettlesWithLittleOverlap() {
        Run run = Run.of(
                "{size: [300, 900], gravity: [0, 900], balls: [{count: 1200, radius: 5, variety: 0.2, restitution: 0.3, friction: 0}]}");
        Balls balls = run.after(900);
        assertThat(Run.awake(balls)).isZero();
        assertThat(Run.deepestOverlap(balls)).isLessThan(0.25);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1 / 64.0, 16, 64})
    void aSceneBehavesAlikeAtAnySize(double scale) {
        String scene =
                "{size: [%s, %s], gravity: [0, %s], balls: [{count: 30, radius: %s, speed: %s, restitution: 0.6}]}";
        Run plain = Run.of(scene, 320, 200, 900, 12, 100);
        Run scaled = Run.of(scene, 320 * scale, 200 * scale, 900 * scale, 12 * scale, 100 * scale);
        assertThat(scaled.after(30).y[7] / scale).isCloseTo(plain.after(30).y[7], within(1e-3));
        assertThat(Run.awake(scaled.after(700))).isZero();
        assertThat(Run.deepestOverlap(scaled.balls())).isLessThan(0.03);
    }
}
