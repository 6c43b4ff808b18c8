package dev.hazumi.core.stagger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.play.Droplet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoaderTest {
    private static Loader loader(String settings, Object... arguments) {
        return new AllExtras()
                .loader(Run.scene("{loader: " + settings + "}", arguments).root());
    }

    @Test
    void thePresetHasFiveCapsules() {
        List<Item> dots = Items.of(Run.preset("staggered-jump").motion.draw(1), Item.BODY);
        assertThat(dots).hasSize(5).allMatch(dot -> dot.art.halfHeight > dot.art.halfWidth);
    }

    @Property(tries = 100, seed = "1")
    void eachDotPlaysTheSameProfileLater(
            @ForAll @DoubleRange(min = 1, max = 240) double fps,
            @ForAll @DoubleRange(min = -30, max = 30) double stagger,
            @ForAll @DoubleRange(min = -100, max = 100) double liftOff,
            @ForAll @DoubleRange(min = 0, max = 100) double time) {
        Loader loader = loader("{fps: %s, staggerFrames: %s, liftOffFrame: %s}", fps, stagger, liftOff);
        double period = loader.profile.period();
        for (int dot = 0; dot < 5; dot++) {
            double frame = loader.frame(dot, time);
            assertThat(frame).isGreaterThanOrEqualTo(0).isLessThan(period);
            assertThat(Math.IEEEremainder(time * fps - dot * stagger - liftOff - frame, period))
                    .isCloseTo(0, within(1e-9));
        }
    }

    @Test
    void itRisesAlongOneEasingAndFallsAlongAnother() {
        Profile jump = loader(
                        "{jump: {height: 50, riseFrames: 10, fallFrames: 20, restFrames: 300, rise: [0, 0, 0.58, 1], fall: [0.42, 0, 1, 1]}}")
                .profile;
        assertThat(jump.lift(5)).isCloseTo(50 * 0.684643, within(1e-4));
        assertThat(jump.lift(10)).isCloseTo(50, within(1e-9));
        assertThat(jump.lift(20)).isCloseTo(50 * (1 - 0.315357), within(1e-4));
    }

    @Test
    void theWobbleComesFromTheSpeedOfTheLanding() {
        Profile jump = loader(
                        "{jump: {height: 50, fallFrames: 20, fall: [0.42, 0, 1, 1], wobbleFrequency: 0.5, wobbleDecay: 0.2}}")
                .profile;
        double speed = 50 / 0.58 / 20;
        for (double t = 0; t < 30; t += 0.7) {
            assertThat(-jump.lift(jump.landing() + t))
                    .isCloseTo(speed / 0.5 * Math.exp(-0.2 * t) * Math.sin(0.5 * t), within(1e-9));
        }
        assertThat(jump.speed(jump.landing() - 1e-9)).isCloseTo(jump.speed(jump.landing()), within(1e-3));
    }

    @Property(tries = 100, seed = "2")
    void whatIsLeftOfTheWobbleDoesNotJumpAtTheWrap(
            @ForAll @DoubleRange(min = 0, max = 12) double rest,
            @ForAll @DoubleRange(min = 0, max = 0.2) double decay) {
        Profile jump = loader("{jump: {restFrames: %s, wobbleDecay: %s, rise: [0.3, 0, 0.3, 1]}}", rest, decay).profile;
        assertThat(jump.lift(jump.period() - 1e-9)).isCloseTo(jump.lift(0), within(1e-6));
        assertThat(jump.speed(jump.period() - 1e-9)).isCloseTo(jump.speed(0), within(1e-3));
    }

    @Property(tries = 200, seed = "3")
    void theSpeedIsTheSlopeOfTheHeight(@ForAll @DoubleRange(min = 0.01, max = 0.99) double share) {
        Profile jump = loader("{jump: {restFrames: 6}}").profile;
        double frame = share * jump.period();
        assertThat(jump.speed(frame))
                .isCloseTo((jump.lift(frame + 1e-5) - jump.lift(frame - 1e-5)) / 2e-5, within(1e-3));
    }

    @Test
    void aCapsuleKeepsItsWidthAndGrowsWithItsSpeed() {
        Run run = Run.of("{loader: {width: 16, stretch: 0.2, fps: 50}}");
        for (int step = 0; step < 100; step++) {
            Balls balls = run.after(1);
            Item dot = Items.of(run.motion.draw(1), Item.BODY).get(2);
            assertThat(dot.y).isCloseTo(balls.y[2], within(1e-9));
            assertThat(dot.scaleX).isEqualTo(8);
            assertThat(dot.scaleY / 8).isCloseTo(1 + 0.2 * Math.abs(balls.vy[2]) / 50, within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 5})
    void aDropletAppearsEarlyShrinksAndNearsItsHeightByRatiosAlsoAcrossTheWrap(int rest) {
        Loader loader = loader(
                "{jump: {restFrames: %s}, droplet: {leadFrames: 3, lifeFrames: 24, shrink: 0.9, approach: 0.8, height: 50}}",
                rest);
        DoubleUnaryOperator at = frames -> (loader.profile.landing() + frames) % loader.profile.period();
        Droplet droplet = new Droplet(loader);
        assertThat(droplet.radius(at.applyAsDouble(-3.1))).isZero();
        assertThat(droplet.radius(at.applyAsDouble(-2.9))).isPositive();
        assertThat(droplet.radius(at.applyAsDouble(21.1))).isZero();
        assertThat(droplet.lift(at.applyAsDouble(-1e-7))).isCloseTo(droplet.lift(at.applyAsDouble(0)), within(1e-3));
        for (double frames = 0; frames < 19.9; frames += 0.5) {
            double now = at.applyAsDouble(frames);
            double next = at.applyAsDouble(frames + 1);
            assertThat(droplet.radius(next) / droplet.radius(now)).isCloseTo(0.9, within(1e-9));
            assertThat((50 - droplet.lift(next)) / (50 - droplet.lift(now))).isCloseTo(0.8, within(1e-9));
        }
    }

    @Test
    void seekingNeverDrifts() {
        Run run = Run.of("{loader: {fps: 62.5, jump: {riseFrames: 20, fallFrames: 20, restFrames: 40}}}");
        double y = run.after(7).y[1];
        assertThat(run.after(80 * 100_000).y[1]).isCloseTo(y, within(1e-6));
    }
}
