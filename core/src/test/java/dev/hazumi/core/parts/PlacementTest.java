package dev.hazumi.core.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hazumi.core.Run;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.InvalidScene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacementTest {
    @ParameterizedTest
    @CsvSource({"152, 0", "250, 0", "310, 0", "220, 0.4"})
    void aGroupStartsWithoutOverlapEvenWhereItFillsMostOfTheBox(int count, double variety) {
        Balls balls = Run.of("{size: [400, 300], balls: [{count: %s, radius: 10, variety: %s}]}", count, variety)
                .balls();
        assertThat(balls.count).isEqualTo(count);
        assertThat(Run.deepestOverlap(balls)).isLessThan(1e-7);
        for (int i = 0; i < count; i++) {
            assertThat(balls.x[i]).isBetween(balls.radius[i] - 1e-6, 400 - balls.radius[i] + 1e-6);
            assertThat(balls.y[i]).isBetween(balls.radius[i] - 1e-6, 300 - balls.radius[i] + 1e-6);
        }
    }

    @Test
    void manyGroupsFillOneAreaAsWellAsOneGroupDoes() {
        String group = "{count: 10, radius: 5, area: [0, 0, 640, 420]}";
        Balls balls = Run.of("{size: [640, 440], balls: [%s]}", group + ("," + group).repeat(199))
                .balls();
        assertThat(Run.deepestOverlap(balls)).isLessThan(1e-7);
    }

    @Test
    void groupsKeepClearOfEachOtherOfPlacedBallsAndOfObstacles() {
        Balls balls = Run.of("""
                {obstacles: [{circle: [80, 100], radius: 40}],
                 balls: [{count: 200, radius: 3}, {position: [240, 100], radius: 40}, {count: 4, radius: 22}]}""").balls();
        assertThat(Run.deepestOverlap(balls)).isLessThan(1e-7);
        for (int i = 0; i < balls.count; i++) {
            assertThat(Math.hypot(balls.x[i] - 80, balls.y[i] - 100)).isGreaterThan(40 + balls.radius[i] - 1e-6);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{count: 1000, radius: 10}|balls[0].count",
                "{count: 40, radius: 10, layout: \"row\"}|balls[0].count",
                "{radius: 120}|balls[0].radius",
                "{position: [160, 100], radius: 120}|balls[0].radius",
                "{position: [400, 100]}|balls[0].position"
            })
    void whatCannotFitIsRefusedByName(String entry, String path) {
        assertThatThrownBy(() -> Run.of("{balls: [%s]}", entry))
                .isInstanceOf(InvalidScene.class)
                .hasMessageStartingWith(path + ":");
    }

    @Test
    void aHeapOnOneSpotIsRefusedPastAThousandUnlessBallsPassThroughEachOther() {
        String scene = "{collisions: %s, balls: [{position: [160, 100]} %s]}";
        String more = ", {position: [160, 100]}";
        assertThat(Run.of(scene, true, more.repeat(999)).balls().count).isEqualTo(1000);
        assertThat(Run.of(scene, false, more.repeat(1000)).balls().count).isEqualTo(1001);
        assertThatThrownBy(() -> Run.of(scene, true, more.repeat(1000)))
                .hasMessageStartingWith("balls[1000].position: over 1000 balls start on this spot");
    }

    @Test
    void theSeedAloneDecidesThePlaces() {
        String scene = "{seed: %s, balls: [{count: 20}]}";
        assertThat(Run.of(scene, 7).balls().x)
                .isEqualTo(Run.of(scene, 7).balls().x)
                .isNotEqualTo(Run.of(scene, 8).balls().x);
    }
}
