package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Input;
import dev.hazumi.core.play.Player;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClicksTest {
    @Test
    void aClickThrowsNearBallsOutwardsAndLeavesFarOnes() {
        Player player = Run.player("""
                {demo: false, burst: {radius: 100, speed: 400},
                 balls: [{position: [110, 100]}, {position: [160, 125]}, {position: [280, 100]}]}""");
        click(player, 160, 100);
        Balls balls = player.motion().balls();
        assertThat(balls.vx[0]).isCloseTo(-200, within(1e-6));
        assertThat(balls.vy[1]).isCloseTo(300, within(1e-6));
        assertThat(balls.speed(2)).isZero();
    }

    @Test
    void aClickAboveAPileLiftsItAndGrabbingABallIsNoClick() {
        String scene =
                "{demo: false, gravity: [0, 900], burst: true, drag: true, balls: [{position: [160, 188]}, {position: [200, 188]}]}";
        Player player = Run.player(scene);
        click(player, 160, 150);
        assertThat(player.motion().balls().vy[0]).isLessThan(-100);
        player = Run.player(scene);
        click(player, 160, 188);
        assertThat(player.motion().balls().speed(1)).isLessThan(1);
    }

    @Test
    void eachClickAddsBallsThereWithoutOverlapAndInTheEndReusesTheOldest() {
        Player player = Run.player("{demo: false, balls: [{count: 40, radius: 3, onClick: {count: 20}}]}");
        Balls balls = player.motion().balls();
        assertThat(present(balls)).isZero();
        click(player, 50, 50);
        assertThat(present(balls)).isEqualTo(20);
        assertThat(Run.deepestOverlap(balls)).isZero();
        click(player, 160, 100);
        click(player, 319, 150);
        assertThat(IntStream.range(0, 20)).allMatch(i -> balls.x[i] > 280 && balls.x[i] <= 317);
        assertThat(IntStream.range(20, 40)).allMatch(i -> Math.abs(balls.x[i] - 160) < 25);
    }

    @Test
    void aBallThatWasRemovedSwallowsNoClick() {
        Player player = Run.player("{demo: false, balls: [{count: 3, radius: 3, onClick: true}]}");
        player.removeBall(1);
        Balls balls = player.motion().balls();
        for (int x = 40; x <= 240; x += 40) {
            click(player, x, 100);
        }
        assertThat(balls.isPresent(1)).isFalse();
        assertThat(new double[] {balls.x[0], balls.x[2]}).containsExactly(200, 240);
    }

    @Test
    void ballsWithALifeFadeAwayAndTheSceneRests() {
        Player player = Run.player("{demo: false, balls: [{count: 3, onClick: {life: 1}}]}");
        click(player, 160, 100);
        player.seek(0.85);
        assertThat(Items.of(player.frame(), Item.BODY).get(0).opacity).isStrictlyBetween(0.0, 1.0);
        player.seek(5);
        assertThat(present(player.motion().balls())).isZero();
        assertThat(player.needsFrames()).isFalse();
    }

    @Test
    void aBallsLifeGoesOnWhileTheSceneIsRetuned() {
        Player player = Run.player("{demo: false, balls: [{count: 3, onClick: {life: 1}}]}");
        click(player, 160, 100);
        for (int i = 1; i <= 3; i++) {
            assertThat(present(player.motion().balls())).isPositive();
            player.retune(player.scene());
            player.seek(0.4 * i);
        }
        assertThat(present(player.motion().balls())).isZero();
    }

    @Test
    void noBallIsAddedOutsideTheContainer() {
        Player player = Run.player("{demo: false, container: true, balls: [{count: 3, radius: 4, onClick: true}]}");
        click(player, 15, 15);
        assertThat(present(player.motion().balls())).isZero();
    }

    @Test
    void theArrowsAimAndEnterClicksAlsoWithReducedMotion() {
        Player player = Run.player("{demo: false, balls: [{onClick: true}]}");
        player.setReducedMotion(true);
        Input input = new Input(player);
        assertThat(input.isInteractive()).isTrue();
        input.key(1, 0);
        input.key(1, 0);
        IntStream.range(0, 10).forEach(frame -> player.advance(0.1));
        input.key(0, 0);
        player.advance(0.05);
        assertThat(present(player.motion().balls())).isOne();
        assertThat(player.motion().balls().x[0]).isCloseTo(212, within(1.0));
    }

    @Test
    void theDemonstrationClicksWithARippleUntilAPersonTakesOver() {
        Player player = Run.player("{demo: {seconds: 4, clicks: 4}, balls: [{count: 20, radius: 3, onClick: true}]}");
        player.seek(2.3);
        assertThat(present(player.motion().balls())).isEqualTo(3);
        assertThat(Items.of(player.frame(), Item.POINTER)).hasSize(2).allMatch(item -> item.opacity > 0);
        new Input(player).move(1, 10, 10, 0);
        player.seek(9);
        assertThat(present(player.motion().balls())).isEqualTo(3);
    }

    private static void click(Player player, double x, double y) {
        Input input = new Input(player);
        input.press(1, x, y, 0);
        input.release(1, 0);
        player.advance(World.STEP);
    }

    private static long present(Balls balls) {
        return IntStream.range(0, balls.count).filter(balls::isPresent).count();
    }
}
