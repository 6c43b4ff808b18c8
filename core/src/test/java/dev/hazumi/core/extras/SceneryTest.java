package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.look.Shape;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.play.Extras;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SmallModule;
import dev.hazumi.core.scene.CheckedScene;
import dev.hazumi.core.scene.InvalidScene;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneryTest {
    @Property(tries = 20, seed = "1")
    void ballsStartInsideTheContainerAndOutsideSolidShapes(@ForAll int seed) {
        Balls balls = Run.of("""
                {seed: %s, container: true, balls: [{count: 60, radius: 4}, {count: 20, radius: 4, interval: 0.001, emit: true}],
                 obstacles: [{polygon: [[100, 60], [150, 60], [150, 140], [100, 140]]}, {box: [170, 60, 50, 80]}]}""", seed).after(3);
        for (int i = 0; i < balls.count; i++) {
            assertThat(Math.hypot(balls.x[i] - 160, balls.y[i] - 100)).isLessThan(94);
            assertThat(Math.abs(Math.abs(balls.x[i] - 160) - 35) < 25 && Math.abs(balls.y[i] - 100) < 40)
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            container: {circle: [160, 100], radius: 80, thickness: 4}       | 168
            container: {box: [60, 20, 200, 150], corner: 40, thickness: 4}  | 158
            container: {radius: 80, sides: 6, thickness: 0}                 | 159.282
            container: {polygon: [[60, 70], [260, 70], [160, 170]], thickness: 0} | 155.858
            obstacles: [{box: [100, 130, 120, 30], corner: 12}]             | 120
            obstacles: [{box: [130, 130, 60, 60], open: [0], corner: 20}]   | 179
            obstacles: [{ring: [160, 150], radius: 35, gap: 1}]             | 174
            obstacles: [{box: [150, 110, 20, 80], angle: 1.5707963267949}]  | 130
            obstacles: [{polygon: [[120, 110], [160, 150], [200, 110], [160, 190]], thickness: 0}] | 135.858
            """)
    void aBallComesToSleepOnTheSurface(String shape, double restingY) {
        Balls balls = Run.of(
                        "{gravity: [0, 900], %s, balls: [{position: [160, 90], radius: 10, restitution: 0.3}]}", shape)
                .after(300);
        assertThat(balls.y[0]).isCloseTo(restingY, within(0.1));
        assertThat(balls.state[0]).isEqualTo(Balls.ASLEEP);
    }

    @Property(tries = 150, seed = "2")
    void aPolygonWithRepeatedCornersOrCrossingSidesPlaysOrIsRefused(@ForAll int seed, @ForAll boolean container) {
        SeededRandom random = new SeededRandom(seed, 0);
        List<String> corners = IntStream.range(0, 3 + Math.floorMod(seed, 5))
                .mapToObj(i ->
                        "[%s, %s]".formatted(80 + 80 * (int) (3 * random.next()), 40 + 60 * (int) (3 * random.next())))
                .toList();
        String shape = "{polygon: %s, corner: %s, move: {spin: %s}}"
                .formatted(corners, 500 * random.next() * random.next(), seed % 2);
        Player player;
        try {
            player = Run.player(
                    "{gravity: [0, 900], balls: [{count: 5, radius: 4}], %s}",
                    container ? "container: " + shape : "obstacles: [" + shape + "]");
        } catch (InvalidScene refusal) {
            assertThat(refusal).hasMessageContaining("do not fit");
            return;
        }
        player.seek(1);
        assertThat(Items.of(player.frame(), Item.BODY))
                .allMatch(body -> player.frame().view.isNear(body.x, body.y, 0));
        for (Shape drawn : Items.of(player.frame(), Item.SCENERY).get(0).art.shapes) {
            assertThat(Arrays.stream(((Shape.Path) drawn).points())).allMatch(coordinate -> Math.abs(coordinate) <= 81);
        }
    }

    @Test
    void aPerfectBallKeepsItsEnergyInARing() {
        Run run = Run.of("{container: true, balls: [{count: 6, radius: 6, speed: 400, restitution: 1, friction: 0}]}");
        double before = Run.kineticEnergy(run.balls());
        assertThat(Run.kineticEnergy(run.after(2000)) / before).isCloseTo(1, within(1e-3));
    }

    @Test
    void ballsLeaveByAGapOrAnOpenSide() {
        for (String container : List.of("{gap: 1, angle: 3.14159}", "{box: [100, 20, 120, 120], open: [2]}")) {
            Balls balls = Run.of(
                            "{walls: false, gravity: [0, 900], container: %s, balls: [{count: 9, radius: 6}]}",
                            container)
                    .after(600);
            assertThat(IntStream.range(0, 9)).allMatch(i -> balls.y[i] > 200);
        }
    }

    @Test
    void anObstacleThatMovesWakesAndSweepsARowOfBallsAndIsDrawnWhereItIs() {
        Player player = Run.player("""
                {gravity: [0, 900], obstacles: [{box: [90, 160, 20, 40], move: {slide: [80, 0], seconds: 20, phase: 0.75}}],
                 balls: [{count: 4, layout: 'row', area: [170, 190, 80, 0], radius: 10, restitution: 0.2}]}""");
        player.seek(3);
        assertThat(player.motion().balls().state[3]).isEqualTo(Balls.ASLEEP);
        assertThat(player.needsFrames()).isTrue();
        player.seek(10);
        assertThat(Items.of(player.frame(), Item.SCENERY).get(0).x).isCloseTo(180, within(1e-6));
        assertThat(player.motion().balls().x[0]).isGreaterThan(199.5);
        assertThat(player.motion().balls().x[3]).isGreaterThan(259);
    }

    @Test
    void aBatGivesTwiceItsSpeed() {
        Run run = Run.of("""
                {walls: false, obstacles: [{segment: [[0, 0], [100, 0]], angle: -0.5, move: {spin: 2, pivot: [0, 0]}}],
                 balls: [{position: [60, 11], radius: 10, restitution: 1, friction: 0}]}""");
        assertThat(run.after(20).speed(0)).isCloseTo(2 * 2 * 60, within(0.01));
    }

    @Test
    void aContainerThatShrinksDuringPlayKeepsItsBalls() {
        String scene = "{gravity: [0, 900], container: {radius: %s, sides: 5}, balls: [{count: 12, radius: 6}]}";
        Player player = Run.player(scene, 95);
        player.seek(3);
        player.retune(Run.scene(scene, 55));
        player.seek(5);
        Balls balls = player.motion().balls();
        assertThat(IntStream.range(0, 12)).allMatch(i -> Math.hypot(balls.x[i] - 160, balls.y[i] - 100) < 55);
    }

    @Test
    void aBallThatASolidPolygonGrowsOverComesOutAtTheNearestFreePlace() {
        String scene =
                "{obstacles: [{circle: [160, 100], sides: 4, radius: %s}], balls: [{position: [250, 100], velocity: [-45, 0], radius: 5}]}";
        Player player = Run.player(scene, 20);
        player.seek(1);
        player.retune(Run.scene(scene, 85));
        player.seek(1.1);
        assertThat(player.motion().balls().x[0]).isBetween(225.5, 230.0);
        assertThat(player.motion().balls().y[0]).isCloseTo(100, within(15.0));
    }

    @Test
    void anOutlineIsDrawnAsItsFillAndOneLineForEachStretchBetweenOpenSides() {
        Frame frame = Run.player("{container: {box: [60, 40, 200, 120], open: [0, 2]}}")
                .frame();
        assertThat(Items.of(frame, Item.SCENERY).get(0).art.shapes)
                .extracting(shape -> ((Shape.Path) shape).points())
                .containsExactly(
                        new double[] {-100, 60, -100, -60, 100, -60, 100, 60, -100, 60},
                        new double[] {-100, 60, -100, -60},
                        new double[] {100, -60, 100, 60});
    }

    @Test
    void copiesMakeALatticeOfOneArt() {
        Frame frame = Run.player(
                        "{obstacles: [{circle: [10, 10], radius: 2, copies: {columns: 3, rows: 2, step: [20, 15], shift: true}}]}")
                .frame();
        List<Item> pegs = Items.of(frame, Item.SCENERY);
        assertThat(pegs)
                .extracting(peg -> (int) peg.x + "," + (int) peg.y)
                .containsExactly("10,10", "30,10", "50,10", "20,25", "40,25");
        assertThat(pegs.stream().map(peg -> peg.art).distinct()).hasSize(1);
    }

    @Test
    void aSceneWithoutExtrasPlaysTheSameInBothModules() {
        for (String json : List.of(
                "{preset: 'hero', obstacles: [{circle: [100, 120]}, {segment: [[170, 90], [250, 130]]}]}",
                "{preset: 'staggered-jump'}")) {
            CheckedScene scene = Run.scene(json);
            Motion small = Motion.of(scene, new Extras());
            small.skip(300);
            Balls full = Run.of(json).after(300);
            assertThat(SmallModule.serves(scene.root().without("obstacles"))).isTrue();
            assertThat(full.x).isEqualTo(small.balls().x);
            assertThat(full.y).isEqualTo(small.balls().y);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            obstacles: [{box: [0, 0, 9, 9], circle: [1, 1]}]                         | obstacles[0].box: give either circle or box
            obstacles: [{hollow: true}]                                              | obstacles[0]: give exactly one shape
            obstacles: [{box: [0, 0, -9, 9]}]                                        | obstacles[0].box
            obstacles: [{box: [0, 0, 9, 9], gap: 1}]                                 | obstacles[0].gap
            container: {box: [0, 0, 9, 9], open: [4]}                                | container.open: it has no side 4
            container: {sides: 2}                                                    | container.sides
            container: {move: {spin: 1000}, radius: 500}                             | container.move
            container: true, balls: [{position: [10, 10]}]                           | balls[0].position
            obstacles: [{circle: [0, 0], copies: {columns: 10000, rows: 10000}}]     | over the limit
            balls: [{position: [160, 100], tether: {length: 300, raise: 1.5}}]       | balls[0].tether
            balls: [{emit: true, onClick: true}]                                     | balls[0].onClick
            size: [900, 900], balls: [{count: 10001, radius: 1}], look: {trail: true} | look.trail
            loader: {jump: true, bounce: true}                                       | loader.bounce: give either jump or bounce
            loader: {pulse: true, keyframes: [{}, {frame: 5}]}                       | loader.keyframes: give either pulse or keyframes
            loader: {keyframes: [{frame: 5}, {frame: 5}]}                            | loader.keyframes[1].frame
            loader: {stagger: {index: 5}}                                            | loader.stagger.index
            loader: {stagger: {waves: 1, spreadFrames: 9}}                           | loader.stagger.waves
            """)
    void whatMakesNoSenseIsRefusedByItsKey(String keys, String message) {
        assertThatThrownBy(() -> Run.of("{%s}", keys))
                .isInstanceOf(InvalidScene.class)
                .hasMessageContaining(message);
    }
}
