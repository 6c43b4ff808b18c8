package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Run;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Input;
import dev.hazumi.core.play.Player;
import org.junit.jupiter.api.Test;

class TetherTest {
    private static final String PENDULUM =
            "{gravity: [0, 1000], balls: [{position: [160, 130], radius: 8, friction: %s, tether: {length: 100, raise: %s}}]}";

    @Test
    void aPendulumKeepsItsLengthAndItsSwingForTenMinutes() {
        Run run = Run.of(PENDULUM, 0, 1);
        double highest = Double.MAX_VALUE;
        for (int step = 0; step < 37_500; step++) {
            Balls balls = run.after(1);
            assertThat(Math.hypot(balls.x[0] - 160, balls.y[0] - 30)).isCloseTo(100, within(0.001));
            highest = step > 37_000 ? Math.min(highest, balls.y[0]) : highest;
        }
        assertThat(highest).isCloseTo(30 + 100 * Math.cos(1), within(0.2));
    }

    @Test
    void impactsBetweenPendulumsAddNoEnergyInTenMinutes() {
        Run run = Run.of("{preset: 'newtons-cradle', restart: false}");
        double before = energy(run.balls());
        assertThat(energy(run.after(37_500)) / before).isBetween(0.9, 1.01);
    }

    @Test
    void aSmallSwingTakesTwoPiRootLengthOverGravity() {
        int fivePeriods = (int) Math.round(5 * 2 * Math.PI * Math.sqrt(0.1) / World.STEP);
        assertThat(Run.of(PENDULUM, 0, 0.05).after(fivePeriods).x[0]).isCloseTo(155, within(0.05));
    }

    @Test
    void withFrictionItComesToSleep() {
        Run run = Run.of(PENDULUM, 0.5, 1);
        assertThat(run.after(5000).x[0]).isCloseTo(160, within(0.1));
        assertThat(run.motion.isAtRest()).isTrue();
    }

    @Test
    void aSlackStringLetsTheBallFallAndThenStopsItWithoutAThrow() {
        Run run = Run.of(
                "{gravity: [0, 1000], balls: [{position: [160, 40], tether: {anchor: [160, 30], length: 100}}]}");
        assertThat(run.after(20).y[0]).isCloseTo(40 + 500 * 0.32 * 0.32, within(1e-6));
        run.after(10);
        for (int step = 0; step < 50; step++) {
            assertThat(run.after(1).y[0]).isCloseTo(130, within(0.1));
        }
    }

    @Test
    void aBallThatHasFadedAwaySwingsTheSameWhenItIsSentAgain() {
        Player player = Run.player("""
                {demo: false, gravity: [0, 1000],
                 balls: [{radius: 5, friction: 0, onClick: {life: 1}, tether: {anchor: [160, 30], length: 100}}]}""");
        Input input = new Input(player);
        double[] reached = new double[2];
        for (int round = 0; round < 2; round++) {
            input.press(1, 240, 90, 0);
            input.release(1, 0);
            player.motion().skip(50);
            reached[round] = player.motion().balls().x[0];
            player.motion().skip(50);
        }
        assertThat(reached[0]).isLessThan(120).isCloseTo(reached[1], within(0.01));
    }

    @Test
    void aBallThatAnEmitterSendsAgainSwingsAsFarAsBefore() {
        Run run = Run.of("""
                {gravity: [0, 1000], balls: [{position: [160, 130], friction: 0, interval: 1.6, emit: {repeat: true},
                                              tether: {raise: 1}}]}""");
        double first = run.after(64).x[0];
        assertThat(run.after(100).x[0]).isGreaterThan(240).isCloseTo(first, within(1.0));
    }

    @Test
    void aDraggedBallStaysOnItsString() {
        Player player = Run.player("{preset: 'newtons-cradle', set: {angle: 0.1}}");
        Input input = new Input(player);
        Balls balls = player.motion().balls();
        assertThat(input.press(1, balls.x[4], balls.y[4], 0)).isTrue();
        double anchorX = balls.x[4];
        input.move(1, 320, 170, 0);
        for (int step = 0; step < 100; step++) {
            player.advance(World.STEP);
            assertThat(Math.hypot(balls.x[4] - anchorX, balls.y[4] - 30)).isLessThan(117);
        }
        assertThat(balls.x[4]).isGreaterThan(anchorX + 40);
    }

    /** Of the cradle's balls, counted from where they hang. */
    private static double energy(Balls balls) {
        double energy = Run.kineticEnergy(balls);
        for (int i = 0; i < balls.count; i++) {
            energy += 1500 * (146 - balls.y[i]) / balls.inverseMass[i];
        }
        return energy;
    }
}
