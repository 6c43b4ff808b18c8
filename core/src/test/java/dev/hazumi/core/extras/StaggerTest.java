package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Run;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.play.StaggeredMotion;
import dev.hazumi.core.stagger.Formation;
import dev.hazumi.core.stagger.Loader;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaggerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            stagger: true                                            | 0 6 12 18 24
            stagger: {from: 'end'}                                   | 24 18 12 6 0
            stagger: {from: 'center'}                                | 12 6 0 6 12
            stagger: {from: 'center'}, count: 4                      | 6 0 0 6
            stagger: {from: 'edges'}                                 | 0 6 12 6 0
            stagger: {index: 1}                                      | 6 0 6 12 18
            stagger: {index: 0}, layout: 'ring'                      | 0 6 12 12 6
            stagger: {spreadFrames: 40}                              | 0 10 20 30 40
            stagger: {spreadFrames: 40}, count: 1                    | 0
            stagger: {waves: 1}, count: 6                            | 0 13 26 39 52 65
            stagger: {spreadFrames: 100, ease: [0.42, 0, 1, 1]}      | 0 9.35 31.54 62.19 100
            layout: 'grid', count: 4                                 | 0 6 6 8.49
            layout: 'grid', count: 9, stagger: {from: 'center'}      | 8.49 6 8.49 6 0 6 8.49 6 8.49
            layout: 'grid', count: 6, stagger: {axis: 'y'}           | 0 0 0 6 6 6
            layout: 'grid', count: 6, columns: 2, stagger: {axis: 'x', from: 'end'} | 6 0 6 0 6 0
            """)
    void delaysFollowTheDistanceFromWhereTheWaveBegins(String keys, String delays) {
        double[] expected = Arrays.stream(delays.split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        assertThat(loader("{loader: {%s}}", keys).formation.delay).containsExactly(expected, within(0.01));
    }

    @Test
    void aRandomOrderIsAShuffleFromTheSeed() {
        String scene = "{seed: %s, loader: {count: 9, staggerFrames: 1, stagger: {from: 'random'}}}";
        assertThat(loader(scene, 1).formation.delay)
                .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8)
                .isEqualTo(loader(scene, 1).formation.delay)
                .isNotEqualTo(loader(scene, 2).formation.delay);
    }

    @Test
    void aRingKeepsTheGapAndJumpsOutwards() {
        Run run = Run.of("{loader: {count: 6, layout: 'ring', staggerFrames: 0, fps: 62.5}}");
        assertThat(Run.distance(run.balls(), 5, 0)).isCloseTo(28, within(0.1));
        Balls atApex = run.after(20);
        assertThat(IntStream.range(0, 6))
                .allMatch(i -> Math.abs(Math.hypot(atApex.x[i] - 160, atApex.y[i] - 100) - 68) < 0.1);
    }

    @Test
    void gridsAndColumnsAreCentred() {
        Formation grid = loader("{loader: {count: 4, layout: 'grid', pulse: true}}").formation;
        assertThat(grid.x).containsExactly(146, 174, 146, 174);
        assertThat(grid.y).containsExactly(84, 84, 116, 116);
        Formation column = loader("{loader: {count: 2, layout: 'column'}}").formation;
        assertThat(column.x).containsExactly(140, 140);
        assertThat(column.y).containsExactly(86, 114);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bounce: true", "pulse: true", "keyframes: [{}, {frame: 9, lift: 5}, {frame: 30}]"})
    void swappingTheProfileLeavesTheStagger(String profile) {
        String scene = "{loader: {layout: 'grid', count: 12, stagger: {from: 'edges'}, %s}}";
        assertThat(loader(scene, profile).formation.delay).isEqualTo(loader(scene, "jump: true").formation.delay);
    }

    static Loader loader(String json, Object... arguments) {
        return ((StaggeredMotion) Run.of(json, arguments).motion).loader;
    }
}
