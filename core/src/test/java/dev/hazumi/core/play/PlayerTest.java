package dev.hazumi.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.scene.InvalidScene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
    private static final String DROP =
            "{gravity: [0, 1000], balls: [{position: [160, 20], radius: 10, restitution: 0.5}] %s}";

    private static Item body(Player player) {
        return Items.of(player.frame(), Item.BODY).get(0);
    }

    private static void play(Player player, double seconds, int hertz) {
        for (int i = 0; i < Math.round(seconds * hertz); i++) {
            player.advance(1.0 / hertz);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void anyDisplayGivesTheSameStateAtTheSameTime(int hertz) {
        Player player = Run.player("{preset: 'hero'}");
        play(player, 4, hertz);
        assertThat(player.motion().balls().x).isEqualTo(Run.preset("hero").after(250).x);
    }

    @Test
    void framesBetweenStepsMoveEvenly() {
        Player player = Run.player("{balls: [{position: [20, 100], velocity: [100, 0]}]}");
        for (int i = 1; i <= 100; i++) {
            player.advance(1 / 240.0);
            assertThat(body(player).x).isCloseTo(20 + 100 * i / 240.0, within(1e-9));
        }
    }

    @Test
    void aFastBallIsSeenToReachTheWall() {
        Player player = Run.player("{balls: [{position: [298, 100], radius: 10, velocity: [1500, 0]}]}");
        player.seek(0.008);
        assertThat(body(player).x).isCloseTo(310, within(1e-6));
    }

    @Test
    void aLongAbsenceIsCaughtUpByATenthOfASecond() {
        Player player = Run.player("{preset: 'hero'}");
        player.advance(600);
        assertThat(player.time()).isEqualTo(0.1);
    }

    @ParameterizedTest
    @CsvSource({"75, 0.25", "150, 0.5", "300, 1", "600, 1"})
    void squashIsInProportionToTheImpactUpToItsFullStrength(double speed, double strength) {
        Player player = Run.player(
                "{look: {squash: 0.2}, balls: [{position: [%s, 100], radius: 10, velocity: [%s, 0]}]}",
                310 - speed * 0.1, speed);
        player.seek(0.1001);
        assertThat(body(player).scaleY).isCloseTo(10 * (1 + 0.2 * strength), within(0.01));
        assertThat(body(player).scaleX * body(player).scaleY).isCloseTo(100, within(1e-9));
        assertThat(Items.of(player.frame(), Item.MARK).get(0).opacity).isPositive();
        player.seek(0.5);
        assertThat(body(player).scaleX).isEqualTo(10);
        assertThat(Items.of(player.frame(), Item.MARK).get(0).opacity).isZero();
    }

    @Test
    void theLookNeverChangesThePhysics() {
        Player player = Run.player("{preset: 'hero', look: {squash: 0.6, stretch: 1, marks: false}}");
        player.seek(4);
        assertThat(player.motion().balls().y).isEqualTo(Run.preset("hero").after(250).y);
    }

    @Test
    void onlyWhatMovedIsDamaged() {
        Player player = Run.player("{balls: [{position: [40, 40], velocity: [50, 0]}, {position: [280, 160]}]}");
        player.frame().markPainted();
        player.advance(0.05);
        Frame frame = player.frame();
        assertThat(frame.damageLeft).isBetween(10.0, 28.0);
        assertThat(frame.damageRight).isBetween(54.5, 80.0);
    }

    @Test
    void aSceneAtRestNeedsNoFramesAndShowsNoMark() {
        Player player = Run.player(DROP, "");
        play(player, 5, 60);
        assertThat(player.needsFrames()).isFalse();
        assertThat(body(player).scaleX).isEqualTo(10);
        player.frame().markPainted();
        player.advance(0.05);
        assertThat(player.frame().isDamaged()).isFalse();
    }

    @Test
    void seekingBackGivesWhatPlayingGave() {
        Player player = Run.player("{preset: 'hero'}");
        player.seek(1.234);
        double x = body(player).x;
        player.seek(5);
        player.seek(1.234);
        assertThat(body(player).x).isEqualTo(x);
    }

    @ParameterizedTest
    @MethodSource("dev.hazumi.core.play.EnduranceTest#presets")
    void withReducedMotionAPresetShowsAStillAndOnlyALoaderGoesOn(String preset) {
        Player player = Run.player("{preset: '%s'}", preset);
        player.setReducedMotion(true);
        assertThat(Items.of(player.frame(), Item.BODY)).anyMatch(item -> item.opacity > 0.3);
        assertThat(player.needsFrames()).isEqualTo(player.isLoader());
        double y = body(player).y;
        double opacity = body(player).opacity;
        play(player, 0.5, 60);
        assertThat(body(player).y).isEqualTo(y);
        assertThat(body(player).opacity != opacity).isEqualTo(player.isLoader());
    }

    @Test
    void withReducedMotionASceneStillAnswersAndThenStopsAgain() {
        Player player = Run.player("{preset: 'pointer-orbit'}");
        player.setReducedMotion(true);
        double x = body(player).x;
        new Input(player).key(1, 0);
        play(player, 5, 60);
        assertThat(body(player).x).isNotEqualTo(x);
        assertThat(player.needsFrames()).isFalse();
    }

    @Test
    void aChangeTakesEffectWithoutARestart() {
        Player player = Run.player(DROP, "");
        player.seek(0.32);
        double y = body(player).y;
        player.retune(Run.scene(DROP, ", set: {'gravity[1]': 0}"));
        assertThat(body(player).y).isEqualTo(y);
        player.seek(0.48);
        assertThat(player.motion().balls().vy[0]).isCloseTo(320, within(1e-9));
    }

    @Test
    void aChangeThatIsRefusedLeavesTheSceneAsItWas() {
        Player player = Run.player(DROP, "");
        assertThatThrownBy(() -> player.addBalls(Run.node("{count: 5000}"))).isInstanceOf(InvalidScene.class);
        assertThatThrownBy(() -> player.addBalls(Run.node("{radius: -1}"))).isInstanceOf(InvalidScene.class);
        assertThat(player.addBalls(Run.node("{radius: 5}"))).isEqualTo(1);
    }

    @Test
    void ballsThatComeAndGoTakeNoMoreRoom() {
        Player player = Run.player(DROP, "");
        for (int i = 0; i < 100; i++) {
            int ball = player.addBalls(Run.node("{position: [%s, 50]}", 20 + i));
            assertThat(player.motion().balls().x[ball]).isEqualTo(20 + i);
            player.advance(0.02);
            player.removeBall(ball);
        }
        assertThat(player.motion().balls().count).isEqualTo(2);
    }

    @Test
    void aRemovedBallStaysOutAfterSeekingBackAndUntilAReset() {
        Player player = Run.player("{balls: [{count: 3, speed: 50}]}");
        player.removeBall(1);
        player.seek(2);
        player.seek(1);
        assertThat(player.motion().balls().isPresent(1)).isFalse();
        player.reset();
        assertThat(player.motion().balls().isPresent(1)).isTrue();
    }

    @Test
    void aSceneWhoseBallsHaveFallenOutNeedsNoFramesButOneThrownFarUpDoes() {
        Player fallen = Run.player("{gravity: [0, 900], walls: {bottom: false}, balls: [{count: 5}]}");
        play(fallen, 6, 60);
        assertThat(fallen.needsFrames()).isFalse();
        Player thrown = Run.player("{gravity: [0, 900], walls: false, balls: [{velocity: [0, -9000]}]}");
        play(thrown, 20, 60);
        assertThat(thrown.needsFrames()).isTrue();
    }

    @Test
    void aShapeThatAddedBallsDoNotFitIsRefusedOnceAndPlayGoesOnInTheOldOne() {
        Player player = Run.player("{}");
        player.fill(6);
        player.addBalls(Run.node("{count: 150}"));
        assertThatThrownBy(() -> player.fill(1.8)).hasMessageContaining("do not fit");
        player.fill(1.8);
        player.seek(1);
        player.seek(0);
        assertThat(player.frame().view.width()).isEqualTo(1200);
    }

    @Test
    void aWorldThatFillsItsBoxKeepsEveryBallThroughAnyResize() {
        Player player = Run.player("{preset: 'hero'}");
        for (double aspect : new double[] {6, 0.5, 0, 40, 1.6, 3}) {
            player.fill(aspect);
            play(player, 1, 60);
            Frame frame = player.frame();
            assertThat(frame.view.width() / frame.view.height()).isCloseTo(aspect > 0 ? aspect : 1.6, within(1e-9));
            assertThat(Items.of(frame, Item.BODY)).allMatch(item -> frame.view.isNear(item.x, item.y, -2));
        }
        assertThat(player.time()).isCloseTo(6, within(1e-9));
    }
}
