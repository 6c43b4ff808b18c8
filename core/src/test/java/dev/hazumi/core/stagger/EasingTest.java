package dev.hazumi.core.stagger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The values are checked against a browser's in the end-to-end tests. */
class EasingTest {
    @ParameterizedTest
    @CsvSource({
        "0.42, 0, 1, 1, 1.724138",
        "0.25, 0.1, 0.25, 1, 0",
        "0.5, 0, 0.75, 0.5, 2",
        "1, 1, 1, 1, 1",
        "0.5, 0, 1, 0.5, 12",
        "0.5, 0, 1, 1.5, -12"
    })
    void theExitSlopeComesFromTheLastControlPointOffTheEndAndIsCapped(
            double x1, double y1, double x2, double y2, double slope) {
        assertThat(new Easing(x1, y1, x2, y2).slope(1)).isCloseTo(slope, within(1e-6));
    }

    @Property(tries = 500, seed = "1")
    void everyPointOfTheCurveIsFoundAgainFromItsTime(
            @ForAll @DoubleRange(min = 0, max = 1) double x1,
            @ForAll @DoubleRange(min = -2, max = 3) double y1,
            @ForAll @DoubleRange(min = 0, max = 1) double x2,
            @ForAll @DoubleRange(min = -2, max = 3) double y2,
            @ForAll @DoubleRange(min = 0, max = 1) double t) {
        Easing easing = new Easing(x1, y1, x2, y2);
        boolean vertical = x1 == 1 && x2 == 0 && t == 0.5;
        assertThat(easing.at(bezier(x1, x2, t))).isCloseTo(bezier(y1, y2, t), within(vertical ? 1e-3 : 1e-8));
        assertThat(easing.slope(t)).isBetween(-Easing.STEEPEST, Easing.STEEPEST);
    }

    private static double bezier(double first, double second, double t) {
        return 3 * Math.pow(1 - t, 2) * t * first + 3 * (1 - t) * t * t * second + Math.pow(t, 3);
    }
}
