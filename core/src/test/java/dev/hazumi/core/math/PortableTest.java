package dev.hazumi.core.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class PortableTest {
    @Property(seed = "1")
    void sineAndCosineAgreeWithTheLibrary(@ForAll @DoubleRange(min = -1000, max = 1000) double angle) {
        assertThat(Portable.sin(angle)).isCloseTo(Math.sin(angle), within(1e-12));
        assertThat(Portable.cos(angle)).isCloseTo(Math.cos(angle), within(1e-12));
    }

    @Property(seed = "2")
    void theExponentialAgreesWithTheLibrary(@ForAll @DoubleRange(min = -100, max = 100) double power) {
        assertThat(Portable.exp(power) / Math.exp(power)).isCloseTo(1, within(1e-12));
    }

    @Test
    void randomNumbersAreEvenAndDifferByStream() {
        SeededRandom random = new SeededRandom(1, 0);
        int[] tenths = new int[10];
        for (int i = 0; i < 100_000; i++) {
            tenths[(int) (10 * random.next())]++;
        }
        assertThat(Arrays.stream(tenths).boxed()).allMatch(count -> Math.abs(count - 10_000) < 400);
        assertThat(new SeededRandom(1, 1).next()).isNotEqualTo(new SeededRandom(1, 2).next());
    }
}
