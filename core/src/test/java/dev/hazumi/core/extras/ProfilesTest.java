package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Items;
import dev.hazumi.core.Run;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.core.stagger.Profile;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class ProfilesTest {
    @Property(tries = 30, seed = "1")
    void aBounceFollowsASimulatedBallOfTheSameRestitution(@ForAll @DoubleRange(min = 0.4, max = 1) double restitution) {
        // A frame is a step, and a fall of 80 px in 25 steps is a gravity of 1,000 px/s².
        Profile bounce = profile("bounce: {height: 80, fallFrames: 25, squash: 0, restitution: " + restitution + "}");
        Run run = Run.of(
                "{gravity: [0, 1000], balls: [{position: [160, 110], radius: 10, restitution: %s}]}", restitution);
        for (int step = 1; step < 52; step++) {
            assertThat(bounce.lift((25 + step) % bounce.period())).isCloseTo(190 - run.after(1).y[0], within(1e-3));
        }
    }

    @Property(tries = 30, seed = "2")
    void aBouncingDotNeverJumpsAndKeepsItsUndersideOnOrAboveTheGround(
            @ForAll @DoubleRange(min = 0, max = 1) double restitution,
            @ForAll @DoubleRange(min = 0, max = 0.8) double squash) {
        Loader loader = StaggerTest.loader("{loader: {bounce: {restitution: %s, squash: %s}}}", restitution, squash);
        Profile bounce = loader.profile;
        for (double frame = 0; frame < bounce.period(); frame += 0.05) {
            double next = (frame + 0.05) % bounce.period();
            assertThat(bounce.lift(next)).isCloseTo(bounce.lift(frame), within(0.25));
            assertThat(bounce.lift(frame) - 10 * loader.stretch(frame)).isGreaterThan(-10.000001);
        }
    }

    @Test
    void keyframesAreMetAndEasedBetween() {
        Profile profile = profile(
                "keyframes: [{ease: [0, 0, 1, 1]}, {frame: 10, lift: 30, scale: 2, opacity: 0.5, ease: [0.42, 0, 1, 1]}, {frame: 30}]");
        assertThat(profile.period()).isEqualTo(30);
        assertThat(profile.lift(5)).isCloseTo(15, within(1e-9));
        assertThat(profile.speed(5)).isCloseTo(3, within(1e-9));
        assertThat(profile.scale(10)).isEqualTo(2);
        assertThat(profile.opacity(10)).isEqualTo(0.5);
        assertThat(profile.lift(20)).isCloseTo(30 * (1 - 0.31536), within(1e-3));
    }

    @Test
    void aPulseSwellsAndBrightensInPlaceWithoutADroplet() {
        Player player = Run.player("{loader: {count: 1, pulse: {frames: 60, scale: 0.5, opacity: 0.25}}}");
        Item dot = Items.of(player.frame(), Item.BODY).get(0);
        assertThat(new double[] {dot.y, dot.scaleX, dot.scaleY, dot.opacity})
                .containsExactly(new double[] {100, 4, 4, 0.25}, within(1e-6));
        assertThat(Items.of(player.frame(), Item.DROPLET)).allMatch(drop -> drop.opacity == 0);
        player.seek(0.5);
        player.frame();
        assertThat(new double[] {dot.y, dot.scaleX, dot.scaleY, dot.opacity})
                .containsExactly(new double[] {100, 8, 8, 1}, within(1e-6));
    }

    private static Profile profile(String keys) {
        return StaggerTest.loader("{loader: {%s}}", keys).profile;
    }
}
