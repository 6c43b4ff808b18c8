package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Run;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.core.scene.Key;
import dev.hazumi.core.scene.Knobs;
import dev.hazumi.core.scene.Node;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the presets after the first ten promise. */
class LaterPresetsTest {
    private static final int BINS = 15;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aGaltonBoardsHeapsAreBellShapedAndCentred(int seed) {
        Run run = Run.of("{preset: 'galton-board', seed: %s, restart: false}", seed);
        Balls balls = run.after(1500);
        assertThat(run.motion.isAtRest()).isTrue();
        int[] heaps = new int[BINS];
        for (int i = 0; i < balls.count; i++) {
            assertThat(balls.y[i]).as("below the pegs").isGreaterThan(140);
            heaps[(int) Math.round((balls.x[i] - 256) / 24) + BINS / 2]++;
        }
        double mean = IntStream.range(0, BINS)
                        .map(bin -> heaps[bin] * (bin - BINS / 2))
                        .sum()
                / (double) balls.count;
        double deviation = Math.sqrt(IntStream.range(0, BINS)
                        .mapToDouble(bin -> heaps[bin] * Math.pow(bin - 7, 2))
                        .sum()
                / balls.count);
        assertThat(mean).isCloseTo(0, within(0.3));
        assertThat(deviation).isBetween(1.3, 2.2);
        // Each heap is within counting noise of a normal curve around the middle bin.
        for (int bin = 0; bin < BINS; bin++) {
            double expected = balls.count
                    * Math.exp(-Math.pow((bin - 7) / deviation, 2) / 2)
                    / (deviation * Math.sqrt(2 * Math.PI));
            assertThat((double) heaps[bin]).as("bin %d", bin).isCloseTo(expected, within(2 + 3 * Math.sqrt(expected)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void asManyBallsLeaveANewtonsCradleAsArrivedAlsoAfterAMinute(int raised) {
        Run run = Run.of("{preset: 'newtons-cradle', restart: false, set: {raised: %s}}", raised);
        for (int wait : new int[] {0, 3750}) {
            double[] left = new double[5];
            double[] right = new double[5];
            run.after(wait);
            for (int step = 0; step < 170; step++) {
                Balls balls = run.after(1);
                for (int i = 0; i < 5; i++) {
                    double aside = balls.x[i] - (160 + (i - 2) * 30);
                    left[i] = Math.max(left[i], -aside);
                    right[4 - i] = Math.max(right[4 - i], aside);
                }
            }
            for (int i = 0; i < 5; i++) {
                assertThat(new double[] {left[i], right[i]})
                        .as("ball %d after %d steps", i, wait)
                        .containsExactly(new double[] {i < raised ? 67 : 0, i < raised ? 67 : 0}, within(3.0));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyBallEscapesTheRingsButNotAtOnce(int seed) {
        Run run = Run.of("{preset: 'ring-escape', seed: %s, restart: false}", seed);
        Balls balls = run.after(150);
        assertThat(IntStream.range(0, balls.count).filter(i -> balls.y[i] < 200))
                .hasSizeGreaterThan(4);
        run.after(6000);
        assertThat(IntStream.range(0, balls.count)).allMatch(i -> balls.y[i] > 200);
    }

    @Test
    void theBallPitHoldsAThousand() {
        Balls balls = Run.preset("ball-pit").after(400);
        assertThat(IntStream.range(0, balls.count).filter(i -> Math.abs(balls.x[i] - 320) < 320 && balls.y[i] < 400))
                .hasSize(1000);
    }

    @Test
    void everyKnobPlaysAtBothEndsOfItsRange() {
        String[] names = JvmHost.INSTANCE.presetNames();
        for (String name : Arrays.copyOfRange(names, 10, names.length)) {
            Node knobs = Knobs.KEY.in(Run.scene("{preset: '%s'}", name).root());
            for (int k = 0; k < knobs.size(); k++) {
                for (Key end : new Key[] {Knobs.MIN, Knobs.MAX}) {
                    if (end.isOnIn(knobs.at(k))) {
                        String scene = "{preset: '%s', set: {%s: %s}}"
                                .formatted(name, knobs.nameAt(k), end.numberIn(knobs.at(k)));
                        assertThat(catchThrowable(() -> Run.of(scene).after(20)))
                                .as(scene)
                                .isNull();
                    }
                }
            }
        }
    }
}
