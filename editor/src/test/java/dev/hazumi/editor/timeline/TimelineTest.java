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
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static final String DROP =
            "{gravity: [0, 900], balls: [{position: [99, 20], restitution: %s}], look: {palette: %s}}";

    private double millis;
    private final Timeline timeline = new Timeline(take(DROP.formatted(0.9, "candy")), OnJvm::copy, () -> millis);

    @Test
    void aJumpEitherWayShowsWhatPlayingThereShows() {
        for (double time : new double[] {2.4, 0.8, 1.6, 0}) {
            timeline.seek(time);
            timeline.advance(0);

            Motion played = Motion.of(timeline.reel().take.whole(), new AllExtras());
            played.skip((int) Math.round(time / World.STEP));
            assertThat(y()).isEqualTo(played.balls().y[0]);
        }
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

    private double playAndEdit(String text) {
        timeline.seek(2);
        timeline.advance(0);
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
