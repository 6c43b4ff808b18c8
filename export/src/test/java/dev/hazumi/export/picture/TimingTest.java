package dev.hazumi.export.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class TimingTest {
    @Property(tries = 300, seed = "1")
    void delaysAddUpToTheLengthAndNoneIsTooShort(
            @ForAll @DoubleRange(min = 0.02, max = 600) double seconds,
            @ForAll @DoubleRange(min = 1, max = 240) double fps) {
        Timing timing = Timing.delayed(seconds, fps, 100, 2);
        IntSummaryStatistics delays =
                IntStream.range(0, timing.frames()).map(timing::delay).summaryStatistics();

        assertThat(delays.getSum()).isEqualTo(Math.round(100 * seconds));
        assertThat(delays.getMin()).isGreaterThanOrEqualTo(2);
        assertThat(delays.getMax() - delays.getMin()).isLessThanOrEqualTo(1);
    }

    @Property(tries = 300, seed = "1")
    void theFrameAfterTheLastWouldBeTheEndOfTheClip(
            @ForAll @DoubleRange(min = 0.01, max = 600) double seconds,
            @ForAll @DoubleRange(min = 1, max = 240) double fps) {
        Timing timing = Timing.even(seconds, fps);

        assertThat(timing.time(0)).isZero();
        assertThat(timing.time(timing.frames())).isCloseTo(seconds, within(1e-9));
    }
}
