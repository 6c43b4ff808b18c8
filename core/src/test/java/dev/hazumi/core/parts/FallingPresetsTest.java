package dev.hazumi.core.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Run;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.Impacts;
import dev.hazumi.core.physics.World;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the presets without a pointer are said to do. */
class FallingPresetsTest {
    @Test
    void inElasticCollisionTheHeavyBallBarelyMovesAndTheLightOneFlies() {
        Run run = Run.preset("elastic-collision");
        int heavy = run.balls().count - 1;
        assertThat(Arrays.copyOf(run.balls().restitution, heavy + 1)).containsOnly(0.82);
        int seen = 0;
        for (int step = 0; step < 3000; step++) {
            for (Run.Hit hit : run.hits(1)) {
                if (hit.other() == heavy) {
                    double light = hit.impulse() * run.balls().inverseMass[hit.ball()];
                    assertThat(light).isGreaterThan(5 * hit.impulse() * run.balls().inverseMass[heavy]);
                    seen++;
                }
            }
        }
        assertThat(seen).isGreaterThan(10);
    }

    @Test
    void inElasticCollisionTheWallsHaveARestitutionOfTheirOwn() {
        Run run = Run.of("{preset: 'elastic-collision', set: {wallRestitution: 0.5}}");
        Run.Hit hit = run.hits(200).stream()
                .filter(any -> any.other() == Impacts.WALL)
                .findFirst()
                .orElseThrow();
        assertThat(hit.impulse() * run.balls().inverseMass[hit.ball()] / hit.speed())
                .isCloseTo(1.5, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.55, 0.82})
    void theBilliardTableNeverGoesDead(double restitution) {
        Run run = Run.of("{preset: 'elastic-collision', set: {restitution: %s}}", restitution);
        for (int i = 0; i < 100; i++) {
            assertThat(run.hits(150)).isNotEmpty();
        }
    }

    @Test
    void inGravityDropBallsFallInTurnSleepHoldAndStartAgain() {
        Run run = Run.preset("gravity-drop");
        double[] start = run.balls().y.clone();
        int[] falls = new int[run.balls().count];
        int steps = 0;
        while (Run.awake(run.balls()) > 0) {
            Balls balls = run.after(1);
            steps++;
            for (int i = 0; i < falls.length; i++) {
                falls[i] = falls[i] == 0 && balls.y[i] > start[i] ? steps : falls[i];
            }
        }
        assertThat(falls).isSorted().doesNotHaveDuplicates();
        double[] rest = run.balls().y.clone();
        assertThat(run.after(15).y).isEqualTo(rest);
        while (run.motion.loopSeconds() == 0) {
            run.after(1);
        }
        assertThat(run.balls().y).isEqualTo(start);
    }

    @Test
    void inGravityDropEachBounceIsSlowerThanTheLast() {
        List<Double> speeds = Run.preset("gravity-drop").hits(200).stream()
                .filter(hit -> hit.ball() == 0)
                .map(hit -> -hit.speed())
                .toList();
        assertThat(speeds).hasSizeGreaterThan(5).isSorted();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gravity-drop", "mass-bounce", "cascade-stack"})
    void eachRoundIsTheFirstOneOverAgain(String preset) {
        Run later = Run.preset(preset);
        while (later.motion.loopSeconds() == 0) {
            later.after(1);
        }
        int round = (int) Math.round(later.motion.loopSeconds() / World.STEP);
        Balls again = later.after(3 * round - 60 - later.motion.steps());
        assertThat(again.x).isEqualTo(Run.preset(preset).after(round - 60).x);
    }

    @Test
    void inWallBounceWallsCostSpeedSlowBallsAreKickedAndBallsPassEachOther() {
        Run run = Run.of("{preset: 'wall-bounce', set: {minSpeed: 70}}");
        int kicks = 0;
        for (int step = 0; step < 4000; step++) {
            double before = run.balls().speed(0);
            List<Run.Hit> hits = run.hits(1);
            assertThat(hits).allMatch(hit -> hit.other() == Impacts.WALL);
            double after = run.balls().speed(0);
            if (before < 70) {
                assertThat(after).isGreaterThan(100);
                kicks++;
            } else if (hits.stream().anyMatch(hit -> hit.ball() == 0)) {
                assertThat(after).isLessThan(before);
            } else {
                assertThat(after).isEqualTo(before);
            }
        }
        assertThat(kicks).isGreaterThan(1);
    }

    @Test
    void inMassBounceFourBallsOfRadiusHalfTheirMassDropFromOneHeightInTheirLanes() {
        Run run = Run.preset("mass-bounce");
        double[] lanes = run.balls().x.clone();
        Balls balls = run.after(5);
        assertThat(balls.count).isEqualTo(4);
        for (int i = 0; i < 4; i++) {
            assertThat(balls.radius[i] * balls.inverseMass[i]).isCloseTo(0.5, within(1e-12));
            assertThat(balls.y[i]).isEqualTo(balls.y[0]);
        }
        assertThat(balls.restitution[0]).isBetween(0.85, 0.95);
        assertThat(balls.restitution[3]).isBetween(0.22, 0.27);
        assertThat(run.after(300).x).isEqualTo(lanes);
    }

    @Test
    void inMassBounceRestitutionIsBaseTimesFactorOverMassWithinItsRange() {
        Balls plain = Run.preset("mass-bounce").balls();
        Balls lively = Run.of("{preset: 'mass-bounce', set: {massFactor: 2.2}}").balls();
        assertThat(plain.restitution[1] / plain.inverseMass[1])
                .isCloseTo(plain.restitution[2] / plain.inverseMass[2], within(1e-9));
        assertThat(lively.restitution[2] / plain.restitution[2]).isCloseTo(2.2 / 1.4, within(1e-9));
        assertThat(lively.restitution[0]).isEqualTo(0.95);
        assertThat(Run.of("{preset: 'mass-bounce', set: {massFactor: 0.5}}").balls().restitution[3])
                .isEqualTo(0.22);
    }

    @Test
    void massBounceUsesNoRandomness() {
        assertThat(Run.of("{preset: 'mass-bounce', seed: 99}").after(100).y)
                .isEqualTo(Run.preset("mass-bounce").after(100).y);
    }

    @Test
    void inCascadeStackBallsComeAtAFixedIntervalAndThePileNeitherSinksNorTrembles() {
        Run run = Run.of("{preset: 'cascade-stack', set: {interval: 0.16, hold: 5}}");
        Balls balls = run.balls();
        for (int i = 0; i < balls.count; i++) {
            assertThat(balls.isPresent(i)).isFalse();
            assertThat(run.after(2).isPresent(i)).isTrue();
            run.after(8);
        }
        assertThat(Run.awake(run.after(250))).isZero();
        assertThat(Run.deepestOverlap(balls)).isLessThan(0.03);
        double[] rest = balls.y.clone();
        assertThat(run.after(60).y).isEqualTo(rest);
    }

    @Test
    void anEmitterThatRepeatsSendsItsBallsInAgain() {
        Run run = Run.of(
                "{walls: false, balls: [{count: 4, area: [50, 50, 0, 0], velocity: [100, 0], radius: 2, interval: 0.16, emit: {repeat: true}}]}");
        assertThat(Arrays.stream(run.after(1000).x).max().orElseThrow()).isBetween(90.0, 50 + 4 * 16 + 2.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gravity: [0, 500]", "gravity: [0, 500], homes: true", "orbit: true", "kick: true"})
    void aDelayedBallHangsStillWhateverDrivesTheOthers(String parts) {
        Run run = Run.of("{%s, balls: [{position: [50, 50], velocity: [80, 0], spin: 5, delay: 0.5}]}", parts);
        Balls balls = run.after(31);
        assertThat(new double[] {balls.x[0], balls.y[0], balls.angle[0]}).containsExactly(50, 50, 0);
        assertThat(run.after(2).vx[0]).isBetween(75.0, 85.0);
        assertThat(balls.spin[0]).isEqualTo(5);
    }

    @Test
    void aDelayedBallGetsItsVelocityWhenItStarts() {
        Run run = Run.of("{gravity: [0, 500], balls: [{position: [50, 50], velocity: [80, 0], delay: 0.5}]}");
        assertThat(run.after(31).y[0]).isEqualTo(50);
        assertThat(run.after(3).vx[0]).isEqualTo(80);
    }
}
