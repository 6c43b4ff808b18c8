package dev.hazumi.core.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.math.Bounds;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolidsTest {
    @ParameterizedTest
    @ValueSource(doubles = {5, 100, 2000})
    void theMostSolidsThatASceneHoldsAreFoundAtAnyLengthAndListedInAFewCellsEach(double length) {
        Random random = new Random(1);
        Solid[] all = new Solid[10_000];
        Arrays.setAll(all, i -> {
            double x = random.nextDouble(1000);
            double y = random.nextDouble(1000);
            return new Block(x - length / 2, y - length / 2, x + length / 2, y + length / 2, 0, 1);
        });

        Solids solids = new Solids(all, 0, new Bounds(0, 0, 1000, 1000));

        // Each cell holds the place of its last entry, and an entry takes two.
        assertThat(Arrays.stream(solids.grid.cells.table).max().orElseThrow() / 2)
                .isLessThan(100 * all.length);
        for (int probe = 0; probe < 20; probe++) {
            double x = random.nextDouble(1000);
            double y = random.nextDouble(1000);
            int[] near = IntStream.range(0, all.length)
                    .filter(i -> all[i].distance(x, y, 0) < 8)
                    .toArray();
            int found = solids.near(x, y, 8);
            assertThat(IntStream.range(0, found)
                            .map(solids::found)
                            .distinct()
                            .sorted()
                            .toArray())
                    .isEqualTo(near);
        }
    }
}
