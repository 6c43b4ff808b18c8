package dev.hazumi.core.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.math.Bounds;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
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
            assertThat(near(solids, x, y)).isEqualTo(near);
        }
    }

    @Test
    void wallsAreFoundBesideObstaclesThoughNoCellListsThem() {
        Solid[] all = {
            Block.upright(new Bounds(-1e6, -1e6, 0, 1e6), 0),
            Block.upright(new Bounds(-1e6, 100, 1e6, 1e6), 0),
            new Block(10, 90, 10, 90, 0, 2)
        };

        Solids solids = new Solids(all, 2, new Bounds(0, 0, 100, 100));

        assertThat(near(solids, 5, 95)).containsExactly(0, 1, 2);
        assertThat(near(solids, 5, 50)).containsExactly(0);
        assertThat(near(solids, 50, 1e5)).containsExactly(1);
        assertThat(near(solids, 12, 85)).containsExactly(2);
        assertThat(solids.grid.find(50, 50, 8)).isZero();
    }

    private static int[] near(Solids solids, double x, double y) {
        return IntStream.range(0, solids.near(x, y, 8))
                .map(solids::found)
                .distinct()
                .sorted()
                .toArray();
    }
}
