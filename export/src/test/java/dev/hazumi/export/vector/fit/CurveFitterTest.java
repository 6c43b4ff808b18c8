package dev.hazumi.export.vector.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.stagger.Easing;
import java.math.BigDecimal;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;

class CurveFitterTest {
    private static final double STEP = 0.016;
    private static final double TOLERANCE = 0.27;
    private static final Clock CLOCK = new Clock(4, 100);

    @Test
    void aFlightIsARiseAndAFallWithAKeyAtItsTrueApex() {
        Curve curve = CurveFitter.fit(series(time -> 20 * (time - 1.703) * (time - 1.703)), CLOCK);

        assertThat(curve.keys).hasSize(3);
        assertThat(CLOCK.toSeconds(curve.keys.get(1).time())).isCloseTo(1.703, within(0.0005));
        assertThat(curve.keys.get(0).easing()).isEqualTo(new Easing(0.333, 0.667, 0.667, 1));
        assertThat(curve.keys.get(1).easing()).isEqualTo(new Easing(0.333, 0, 0.667, 0.333));
    }

    @net.jqwik.api.Property(seed = "5", tries = 60)
    void aCurvePassesEverySampleOfAnyWalk(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5000) int speed) {
        Random random = new Random(seed);
        Series series = new Series(Property.X, TOLERANCE, STEP, 251);
        double x = 0;
        double velocity = 0;
        for (int i = 0; i <= 250; i++) {
            series.add(i * STEP, TOLERANCE, false, x);
            velocity = random.nextInt(12) == 0 ? speed * random.nextGaussian() : velocity - 0.1 * x;
            x += velocity * STEP;
        }
        Curve curve = CurveFitter.fit(series, CLOCK);

        double[] value = new double[1];
        for (int i = 0; i < series.count; i++) {
            curve.valueAt(CLOCK.toUnits(series.times[i]), value);
            assertThat(value[0]).isCloseTo(series.values[0][i], within(1.05 * TOLERANCE));
        }
        assertThat(curve.keys).extracting(Curve.Key::time).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void aShiftedSeriesSharesACurveAndAnotherDoesNot() {
        DoubleUnaryOperator wave = time -> 30 * Math.sin(Math.PI * time / 2) + 9 * Math.cos(Math.PI * time);
        CurveLibrary library = new CurveLibrary(CLOCK);
        Curve first = library.curveFor(series(wave), 0, 0).curve();

        CurveLibrary.Match shifted = library.curveFor(series(time -> 50 + wave.applyAsDouble(time + 1)), 0, 0);
        CurveLibrary.Match other = library.curveFor(series(time -> 1.03 * wave.applyAsDouble(time)), 0, 0);

        assertThat(shifted.curve()).isSameAs(first);
        assertThat(shifted.lead()).isEqualTo(25);
        assertThat(shifted.offset()).isCloseTo(50, within(0.1));
        assertThat(other.curve()).isNotSameAs(first);
    }

    @net.jqwik.api.Property(seed = "5", tries = 300)
    void numbersAreWrittenPlainly(@ForAll @DoubleRange(min = -1e9, max = 1e9) @Scale(3) double number) {
        assertThat(Decimals.json(number, 3))
                .isEqualTo(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
    }

    private static Series series(DoubleUnaryOperator valueAt) {
        Series series = new Series(Property.Y, TOLERANCE, STEP, 251);
        for (int i = 0; i <= 250; i++) {
            series.add(i * STEP, TOLERANCE, false, valueAt.applyAsDouble(i * STEP));
        }
        return series;
    }
}
