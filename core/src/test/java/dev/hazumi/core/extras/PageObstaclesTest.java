package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.scene.CheckedScene;
import org.junit.jupiter.api.Test;

class PageObstaclesTest {
    private static final String DROP =
            "{gravity: [0, 900], page: {selector: 'h1'}, balls: [{position: [%s, 20], radius: 10, restitution: 0.2}]}";

    private final AllExtras extras = new AllExtras();

    @Test
    void aBallSleepsOnAnElementAndFallsWhenThatGoes() {
        Player player = play(Run.scene(DROP, 160), 100, 100, 220, 140, 0, 0, 0, 0);
        rest(player);
        assertThat(player.motion().balls().y[0]).isCloseTo(90, within(0.1));
        extras.setPageObstacles(player, new double[] {100, 100, 220, 140, 0, 0, 0, 0});
        assertThat(player.needsFrames()).isFalse();
        extras.setPageObstacles(player, new double[0]);
        rest(player);
        assertThat(player.motion().balls().y[0]).isCloseTo(190, within(0.1));
    }

    @Test
    void aBallMeetsAnElementWhereItHasMovedTo() {
        Player player = play(
                Run.scene(
                        "{page: true, balls: [{position: [100, 100], velocity: [5, 0], radius: 40, restitution: 1}]}"),
                150,
                50,
                200,
                150,
                0,
                0,
                0,
                0);
        player.advance(0.05);
        extras.setPageObstacles(player, new double[] {141, 50, 200, 150, 0, 0, 0, 0});
        for (int step = 0; step < 40; step++) {
            player.advance(World.STEP);
            assertThat(player.motion().balls().x[0]).isLessThan(101.01);
        }
    }

    @Test
    void aBallRollsOffARoundCornerButStaysOnASquareOne() {
        for (int x : new int[] {105, 215}) {
            AllExtras own = new AllExtras();
            Player player = new Player(Run.scene(DROP, x), own);
            own.setPageObstacles(player, new double[] {100, 100, 220, 140, 9999, 0, 0, 0});
            rest(player);
            assertThat(player.motion().balls().y[0]).isCloseTo(x < 160 ? 190 : 90, within(0.1));
        }
    }

    @Test
    void ballsStartClearOfTheElementsAlsoAfterSeekingBack() {
        Player player =
                play(Run.scene("{page: {padding: 5}, balls: [{count: 60, radius: 6}]}"), 60, 50, 260, 150, 0, 0, 0, 0);
        for (int round = 0; round < 2; round++) {
            assertThat(Items.of(player.frame(), Item.BODY))
                    .noneMatch(body -> Math.abs(body.x - 160) < 105 && Math.abs(body.y - 100) < 55);
            player.seek(1);
            player.seek(0);
        }
    }

    @Test
    void aCaughtBallGlidesOutEvenWhereTheFloorOrTheNextElementIsBehindTheNearestEdge() {
        Player player = play(Run.scene(DROP, 160));
        rest(player);
        extras.setPageObstacles(player, new double[] {20, 170, 300, 200, 0, 0, 0, 0, 20, 130, 300, 166, 0, 0, 0, 0});
        Balls balls = player.motion().balls();
        for (int step = 0; step < 200; step++) {
            double x = balls.x[0];
            double y = balls.y[0];
            player.advance(World.STEP);
            assertThat(Math.hypot(balls.x[0] - x, balls.y[0] - y)).isLessThan(7);
            assertThat(balls.y[0]).isBetween(110.0, 192.0);
        }
        assertThat(balls.y[0]).isCloseTo(120, within(0.1));
    }

    @Test
    void aBallInFlightMeetsAnElementThatHasMovedIntoItsWay() {
        Player player = play(Run.scene(DROP, 160), 0, 0, 9, 9, 0, 0, 0, 0);
        player.seek(0.3);
        extras.setPageObstacles(player, new double[] {100, 76, 220, 77, 0, 0, 0, 0});
        rest(player);
        assertThat(player.motion().balls().y[0]).isCloseTo(66, within(0.1));
    }

    @Test
    void withReducedMotionACaughtBallIsElsewhereAtOnce() {
        Player player = play(Run.scene("{page: true, balls: [{position: [160, 100]}]}"));
        player.setReducedMotion(true);
        extras.setPageObstacles(player, new double[] {100, 60, 220, 140, 0, 0, 0, 0});
        Item body = Items.of(player.frame(), Item.BODY).get(0);
        assertThat(Math.abs(body.x - 160) > 60 || Math.abs(body.y - 100) > 40).isTrue();
        assertThat(player.needsFrames()).isFalse();
    }

    @Test
    void boxesThatAreEmptyNotFiniteOrAllAroundTheSceneAreNoObstacles() {
        double[] boxes = {
            100, 100, 220, 100, 0, 0, 0, 0, Double.NaN, 100, 220, 140, 0, 0, 0, 0, -9, -9, 400, 400, 0, 0, 0, 0
        };
        Player player = play(Run.scene(DROP, 160), boxes);
        rest(player);
        assertThat(player.motion().balls().y[0]).isCloseTo(190, within(0.1));
    }

    @Test
    void aWrapperThatRoundingLeavesJustShortOfTheSceneIsNoObstacle() {
        Player player = play(Run.scene("{page: true, balls: [{position: [160, 60]}]}"), 0, 0, 320, 199.98, 0, 0, 0, 0);
        player.seek(1);
        assertThat(player.motion().balls().y[0]).isEqualTo(60);
    }

    @Test
    void anElementThatMovesOutsideTheSceneLeavesItAtRest() {
        Player player = play(Run.scene(DROP, 160), 0, 300, 50, 350, 0, 0, 0, 0);
        rest(player);
        extras.setPageObstacles(player, new double[] {0, 310, 50, 360, 0, 0, 0, 0});
        assertThat(player.needsFrames()).isFalse();
    }

    private Player play(CheckedScene scene, double... boxes) {
        Player player = new Player(scene, extras);
        extras.setPageObstacles(player, boxes);
        return player;
    }

    private static void rest(Player player) {
        for (int step = 0; step < 3000 && player.needsFrames(); step++) {
            player.advance(World.STEP);
        }
        assertThat(player.needsFrames()).isFalse();
    }
}
