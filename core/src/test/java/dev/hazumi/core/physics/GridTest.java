package dev.hazumi.core.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class GridTest {
    @Property(tries = 200, seed = "1")
    void aSearchFindsJustTheCirclesThatOverlapAtAnyMixOfSizes(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 300) int count,
            @ForAll @DoubleRange(min = -1, max = 3) double cellPower,
            @ForAll @DoubleRange(min = -1e6, max = 1e6) double origin) {
        Random random = new Random(seed);
        double[] x = random.doubles(count, origin, origin + 500).toArray();
        double[] y = random.doubles(count, -250, 250).toArray();
        double[] radius = random.doubles(count, 0, 5).map(Math::exp).toArray();
        Grid grid = new Grid(count);
        grid.reset(Math.pow(10, cellPower));
        for (int thing = 0; thing < count; thing++) {
            int i = thing;
            int[] overlapping = IntStream.range(0, i)
                    .filter(j -> Math.hypot(x[i] - x[j], y[i] - y[j]) < radius[i] + radius[j])
                    .toArray();
            int found = grid.find(x[i], y[i], radius[i]);
            assertThat(IntStream.range(0, found)
                            .map(grid::found)
                            .distinct()
                            .sorted()
                            .toArray())
                    .isEqualTo(overlapping);
            grid.list(i, x[i], y[i], radius[i]);
        }
    }
}
