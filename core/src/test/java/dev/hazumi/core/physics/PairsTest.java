package dev.hazumi.core.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PairsTest {
    @Test
    void aLoadedPairKeepsItsImpulsesAndANewOneInItsOldPlaceInheritsNone() {
        Pairs pairs = new Pairs(4);
        pairs.add(0, 1 << Rows.SHIFT);
        pairs.add(0, 2 << Rows.SHIFT);
        System.arraycopy(new double[] {5, 2, 1}, 0, pairs.impulses, 2 * Pairs.SIZE, 3);

        pairs.dropIdle();
        pairs.add(0, 3 << Rows.SHIFT);

        assertThat(impulsesOf(pairs, Pairs.SIZE)).containsExactly(5, 2, 1);
        assertThat(impulsesOf(pairs, 2 * Pairs.SIZE)).containsExactly(0, 0, 0);
    }

    private static double[] impulsesOf(Pairs pairs, int pair) {
        return Arrays.copyOfRange(pairs.impulses, pair, pair + Pairs.ROLL + 1);
    }
}
