package dev.hazumi.core.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class StripsTest {
    @Property(tries = 200, seed = "1")
    void eachCircleFindsJustTheSmallOnesBeforeItThatOverlapIt(
            @ForAll long seed,
            @ForAll @IntRange(min = 0, max = 300) int count,
            @ForAll @DoubleRange(min = 0.5, max = 200) double largest,
            @ForAll @DoubleRange(min = 0, max = 4) double widthPower,
            @ForAll @DoubleRange(min = -1e6, max = 1e6) double origin) {
        Random random = new Random(seed);
        double[] circles = new double[4 * count + 4];
        for (int at = 0; at < 4 * count; at += 4) {
            circles[at] = origin + random.nextDouble(Math.pow(10, widthPower));
            circles[at + 1] = random.nextDouble(-250, 250);
            circles[at + 2] = Math.exp(random.nextDouble(-1, 5));
        }
        Strips strips = new Strips(circles);

        int small = strips.sort(largest);

        int[] order = Arrays.copyOf(strips.sorted, count);
        assertThat(Arrays.stream(order).sorted().toArray())
                .isEqualTo(IntStream.range(0, count).map(i -> 4 * i).toArray());
        for (int place = 0; place < count; place++) {
            int own = order[place];
            assertThat(circles[own + 2] <= largest).isEqualTo(place < small);
            int[] overlapping = Arrays.stream(order, 0, Math.min(place, small))
                    .filter(other -> Math.hypot(circles[own] - circles[other], circles[own + 1] - circles[other + 1])
                            < circles[own + 2] + circles[other + 2])
                    .map(other -> other / 4)
                    .sorted()
                    .toArray();
            int found = strips.search(own, place);
            assertThat(Arrays.stream(strips.cells.found, 0, found)
                            .distinct()
                            .sorted()
                            .toArray())
                    .isEqualTo(overlapping);
        }
    }
}
