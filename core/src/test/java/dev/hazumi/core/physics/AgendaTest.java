package dev.hazumi.core.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class AgendaTest {
    @Property(tries = 100, seed = "1")
    void everyEventComesOnceInOrderOfTimeHoweverManyWereExpected(
            @ForAll long seed,
            @ForAll @IntRange(max = 6000) int count,
            @ForAll @IntRange(max = 6000) int expected,
            @ForAll @IntRange(min = 1, max = 100_000) int moments) {
        Random random = new Random(seed);
        Agenda agenda = new Agenda();
        for (double seconds : new double[] {World.STEP, World.STEP / 7}) {
            agenda.start(seconds, expected);
            List<Double> times = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                add(agenda, times, random.nextInt(moments + 1) / (double) moments);
            }
            List<Double> played = new ArrayList<>();
            while (agenda.next()) {
                played.add(agenda.now);
                assertThat(times.set((int) agenda.event, Double.NaN)).isEqualTo(agenda.now);
                if (random.nextBoolean()) {
                    add(agenda, times, random.nextInt(moments + 1) / (double) moments);
                }
            }
            assertThat(played).hasSameSizeAs(times).isSorted();
        }
    }

    /** Adds an event that leaves this share of the rest of the substep after it. */
    private static void add(Agenda agenda, List<Double> times, double share) {
        double time = agenda.now * share + 0.0;
        agenda.add(time, times.size());
        times.add(time);
    }
}
