package dev.hazumi.editor.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.extras.AllExtras;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Motion;
import dev.hazumi.core.play.StaggeredMotion;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.editor.OnJvm;
import dev.hazumi.editor.document.Images;
import dev.hazumi.editor.document.Take;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static final String DROP =
            "{gravity: [0, 900], balls: [{position: [99, 20], restitution: %s}], look: {palette: %s}}";

    private double millis;

    /** What each look at the clock adds to it, ms. */
    private double tick;

    private final Timeline timeline =
            new Timeline(take(DROP.formatted(0.9, "candy")), OnJvm::copy, () -> millis += tick);

    @Test
    void aJumpEitherWayShowsWhatPlayingThereShows() {
        for (double time : new double[] {2.4, 0.8, 1.6, 0}) {
            jump(time);

            Motion played = Motion.of(timeline.reel().take.whole(), new AllExtras());
            played.skip((int) Math.round(time / World.STEP));
            assertThat(y()).isEqualTo(played.balls().y[0]);
        }
    }

    @Test
    void aJumpPastTheRecordingTakesNoFramesTimeAndShowsItsProgress() {
        tick = 1;
        timeline.playing = false;
        timeline.seek(8.01);
        List<Double> shown = new ArrayList<>();
        while (timeline.prepare(100)) {
            int recorded = timeline.reel().recording.steps();
            timeline.advance(0.016);
            assertThat(timeline.reel().recording.steps()).isEqualTo(recorded);
            assertThat(timeline.reel().player().time()).isZero();
            assertThat(timeline.needsFrames()).isFalse();
            shown.add(timeline.progress());
        }
        assertThat(shown).hasSize(5).isSorted().doesNotHaveDuplicates().allMatch(share -> share < 1);

        // The next frame takes the recording's last state, and so arrives although it has no time to play.
        tick = 1000;
        timeline.advance(0.016);
        assertThat(timeline.hasArrived()).isTrue();
        assertThat(timeline.reel().player().time()).isEqualTo(8.01);
        assertThat(timeline.progress()).isEqualTo(1);
    }

    @Test
    void anEditDuringAJumpKeepsItsAim() {
        timeline.seek(5);
        timeline.advance(0);
        timeline.retake(take(DROP.formatted(0.5, "candy")));
        assertThat(timeline.progress()).isZero();

        timeline.prepare(1);
        timeline.advance(0);
        assertThat(timeline.reel().player().time()).isEqualTo(5);
        assertThat(timeline.reel().hasStrayed()).isFalse();
    }

    @Test
    void aJumpWaitsForBothSettingsOfAComparison() {
        timeline.pin(take(DROP.formatted(0.5, "candy")));
        jump(5);
        assertThat(timeline.hasArrived()).isTrue();
        assertThat(timeline.pinned().player().time()).isEqualTo(5);
    }

    @Test
    void aSingleStepPausesAndSlowMotionScalesTheClock() {
        timeline.speed = 0.25;
        timeline.advance(0.08);
        assertThat(timeline.time()).isCloseTo(0.02, within(1e-9));

        timeline.step(1);
        timeline.advance(0.1);
        assertThat(timeline.reel().player().motion().steps()).isEqualTo(2);
        timeline.step(-1);
        timeline.advance(0.1);
        assertThat(timeline.reel().player().motion().steps()).isEqualTo(1);
    }

    @Test
    void anEditGoesOnFromWhereTheBallsAreAndOnceItEndsAChangedMotionIsReplayed() {
        double before = playAndEdit(DROP.formatted(0.5, "candy"));
        assertThat(y()).isEqualTo(before);

        settle();

        assertThat(timeline.time()).isZero();
        assertThat(timeline.reel().hasStrayed()).isFalse();
    }

    @Test
    void aChangedLookPlaysOnWithoutARestart() {
        double before = playAndEdit(DROP.formatted(0.9, "ocean"));

        settle();

        assertThat(timeline.time()).isEqualTo(2);
        assertThat(y()).isEqualTo(before);
    }

    @Test
    void thePlotsShowAFallThatKeepsItsEnergyUntilTheBounce() {
        timeline.prepare(1);
        Recording recording = timeline.reel().recording;

        assertThat(recording.height(0, 0)).isEqualTo(180);
        assertThat(recording.height(0, 25)).isCloseTo(180 - 450 * 0.4 * 0.4, within(0.01));
        assertThat(recording.energy(25)).isCloseTo(1.44 * 900 * 180, within(1.0));
        assertThat(recording.energy(60)).isLessThan(0.9 * recording.energy(0));
        assertThat(Plots.curve(step -> step == 1 ? Double.NaN : step, 3, 4, 4)).isEqualTo("M0 1000M2000 500L3000 250");
    }

    @Test
    void aLoadersTimelineIsItsLoopWithATrackForEachDot() {
        timeline.open(take("{loader: {count: 3, fps: 78}}"));

        assertThat(timeline.length()).isEqualTo(1);
        assertThat(Plots.tracks(((StaggeredMotion) timeline.reel().player().motion()).loader, 1))
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    private void jump(double time) {
        timeline.seek(time);
        timeline.advance(0);
        timeline.prepare(1);
        timeline.advance(0);
    }

    private double playAndEdit(String text) {
        jump(2);
        double before = y();
        timeline.retake(take(text));
        timeline.advance(0);
        return before;
    }

    private void settle() {
        timeline.prepare(1);
        millis += 1000;
        timeline.advance(0);
    }

    private double y() {
        return timeline.reel().player().motion().balls().y[0];
    }

    private static Take take(String text) {
        return Take.of(OnJvm.scene(text), JvmHost.INSTANCE, new Images());
    }
}
