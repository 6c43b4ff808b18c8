package dev.hazumi.core.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Flights and impacts whose answers mechanics gives. */
class BounceTest {
    private static Run box(double gravity, String more, String... balls) {
        return Run.of(
                "{size: [400, 300], gravity: [0, %s], walls: {friction: 0}, balls: [%s] %s}",
                gravity, String.join(",", balls), more);
    }

    private static String ball(double x, double y, double vx, double vy, String more) {
        return "{position: [%s, %s], velocity: [%s, %s], radius: 10, restitution: 1, friction: 0 %s}"
                .formatted(x, y, vx, vy, more);
    }

    /** The height of each flight of a ball dropped 200 px, the drop itself first. */
    private static List<Double> apexes(double restitution, int steps) {
        Run run = box(1000, "", ball(200, 90, 0, 0, ", restitution: " + restitution));
        List<Double> apexes = new ArrayList<>(List.of(200.0));
        for (int step = 0; step < steps; step++) {
            boolean falling = run.balls().vy[0] >= 0;
            Balls balls = run.after(1);
            if (falling && balls.vy[0] < 0) {
                apexes.add(290 - balls.y[0] + balls.vy[0] * balls.vy[0] / 2000);
            }
        }
        return apexes;
    }

    @Test
    void freeFallFollowsTheParabola() {
        assertThat(box(1000, "", ball(200, 20, 0, 0, "")).after(32).y[0])
                .isCloseTo(20 + 500 * 0.512 * 0.512, within(1e-9));
    }

    @Test
    void eachBounceReachesRestitutionSquaredOfTheHeightBefore() {
        List<Double> apexes = apexes(0.8, 200);
        assertThat(apexes.get(1)).isCloseTo(128, within(1e-3));
        assertThat(apexes.get(2)).isCloseTo(81.92, within(1e-3));
    }

    @Test
    void aPerfectBallIsAsHighAfterAHundredBounces() {
        assertThat(apexes(1, 8000).get(100)).isCloseTo(200, within(1e-6));
    }

    @Test
    void aBallBouncingOnTheSpotNeverDriftsSideways() {
        assertThat(box(1000, "", ball(123.4, 250, 0, 0, "")).after(40_000).x[0]).isEqualTo(123.4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 100})
    void aGrazingBallIsReflectedAndDoesNotSlideAlongTheWall(double gravity) {
        Balls balls = box(gravity, "", ball(389.5, 50, 2, 100, "")).after(40);
        assertThat(balls.vx[0]).isCloseTo(-2, within(1e-9));
        assertThat(balls.vy[0]).isCloseTo(100 + gravity * 0.64, within(1e-9));
    }

    @Test
    void unequalMassesExchangeMomentum() {
        Balls balls = box(0, "", ball(100, 150, 100, 0, ", mass: 3"), ball(150, 150, 0, 0, ", mass: 1"))
                .after(40);
        assertThat(balls.vx[0]).isCloseTo(50, within(1e-9));
        assertThat(balls.vx[1]).isCloseTo(150, within(1e-9));
    }

    @Test
    void twoBallsMeetWithTheLowerOfTheirRestitutions() {
        Balls balls = box(0, "", ball(100, 150, 100, 0, ""), ball(150, 150, 0, 0, ", restitution: 0.5"))
                .after(40);
        assertThat(balls.vx[1] - balls.vx[0]).isCloseTo(50, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"|-50", ", restitution: 0.9|-90"})
    void anObstacleUsesItsOwnRestitutionOrElseTheBalls(String own, double vx) {
        String peg = ", obstacles: [{circle: [200, 150], radius: 20 " + (own == null ? "" : own) + "}]";
        assertThat(box(0, peg, ball(150, 150, 100, 0, ", restitution: 0.5")).after(30).vx[0])
                .isCloseTo(vx, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"5, 0", "500, 0", "2000, 0", "100, 900"})
    void newtonsCradlePassesOnTheWholeSpeed(double speed, double gravity) {
        String[] row = IntStream.range(0, 5)
                .mapToObj(i -> i == 0 ? ball(130 - speed * 0.05, 290, speed, 0, "") : ball(130 + 20 * i, 290, 0, 0, ""))
                .toArray(String[]::new);
        Balls balls = box(gravity, "", row).after(6);
        assertThat(Arrays.copyOf(balls.vx, 5)).containsExactly(new double[] {0, 0, 0, 0, speed}, within(speed / 1000));
    }

    @Test
    void aBallAt20000PixelsASecondNeverCrossesAThinObstacle() {
        String bar = ", obstacles: [{segment: [[200, 0], [200, 300]], thickness: 2}]";
        Run run = box(0, bar, ball(50, 150, 20_000, 3000, ", radius: 4"));
        for (int step = 0; step < 600; step++) {
            assertThat(run.after(1).x[0]).isBetween(3.999, 195.001);
        }
        assertThat(run.balls().speed(0)).isCloseTo(Math.hypot(20_000, 3000), within(1e-6));
    }

    @Test
    void fiftyPerfectBallsKeepTheirEnergyForTenMinutes() {
        Run run = Run.of(
                "{size: [147, 98], balls: [{count: 50, radius: 5, variety: 0.2, speed: 150, restitution: 1, friction: 0}]}");
        double before = Run.kineticEnergy(run.balls());
        assertThat(Run.kineticEnergy(run.after(37_500)) / before).isCloseTo(1, within(1e-6));
    }

    @Test
    void anImpactReportsItsTimeAndImpulse() {
        List<Run.Hit> hits = box(0, "", ball(350, 150, 300, 0, ", mass: 2, restitution: 0.5"))
                .hits(30);
        assertThat(hits).hasSize(1);
        assertThat(hits.get(0).other()).isEqualTo(Impacts.WALL);
        assertThat(hits.get(0).impulse()).isCloseTo(900, within(1e-9));
        assertThat(hits.get(0).time()).isCloseTo(40.0 / 300, within(1e-9));
    }

    @Test
    void aRestingBallReportsNothing() {
        assertThat(box(900, "", ball(200, 290, 0, 0, ", restitution: 0.5")).hits(300))
                .isEmpty();
    }

    @Test
    void aSlowBallWithoutGravityCoastsOn() {
        assertThat(box(0, "", ball(100, 150, 0.05, 0, "")).after(5000).x[0]).isCloseTo(104, within(1e-6));
    }

    @Test
    void weakGravityIsNotTakenForRest() {
        assertThat(box(0.01, "", ball(100, 20, 0, 0, "")).after(6250).y[0]).isCloseTo(70, within(1e-6));
    }
}
