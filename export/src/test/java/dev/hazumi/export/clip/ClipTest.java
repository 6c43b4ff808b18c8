package dev.hazumi.export.clip;

import static dev.hazumi.export.Scenes.UNPLAYED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Scenes;
import dev.hazumi.export.clip.Clip.Closure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipTest {
    @ParameterizedTest
    @CsvSource({"staggered-jump,PERIOD", "gravity-drop,RESTART", "mass-bounce,RESTART", "cascade-stack,RESTART"})
    void aPresetThatRepeatsEndsAsItBegan(String preset, Closure closure) {
        Clip clip = clip("{'preset':'" + preset + "'}");
        Frame first = clip.frameAt(0).copy();
        Frame last = clip.frameAt(clip.seconds());

        assertThat(clip.closure()).isEqualTo(closure);
        assertThat(clip.faded(clip.seconds())).isZero();
        for (int i = 0; i < first.size(); i++) {
            Item item = first.item(i);
            assertThat(last.item(i).opacity).isCloseTo(item.opacity, within(1e-6));
            if (item.opacity > 0) {
                assertThat(Math.hypot(last.item(i).x - item.x, last.item(i).y - item.y))
                        .isLessThan(1e-6);
            }
        }
    }

    @Test
    void aBallThatBouncesWithoutLossLoopsOnItsPeriod() {
        Clip clip = clip("{'gravity':[0,900],'balls':[{'position':[160,40],'radius':10,'restitution':1}]}");

        assertThat(clip.closure()).isEqualTo(Closure.PERIOD);
        assertThat(clip.seconds()).isCloseTo(2 * Math.sqrt(2 * 150 / 900.0), within(0.001));
    }

    @Test
    void aSceneThatComesToRestIsShownToItsEndAndThenFades() {
        Clip clip = clip("{'gravity':[0,900],'balls':[{'position':[160,40],'radius':10,'restitution':0.5}]}");
        clip.frameAt(clip.seconds() - clip.fadeSeconds());

        assertThat(clip.closure()).isEqualTo(Closure.FADE);
        assertThat(clip.motion().isAtRest()).isTrue();
        assertThat(clip.seconds()).isLessThan(4);
    }

    @Test
    void anEndlessSceneFadesInItsLastMoments() {
        Clip clip = clip("{'preset':'wall-bounce'}");

        assertThat(clip.seconds()).isEqualTo(6);
        assertThat(clip.faded(5.4)).isZero();
        assertThat(clip.faded(6)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"staggered-jump,PERIOD", "gravity-drop,RESTART"})
    void aGivenLengthFadesUnlessItIsAWholeNumberOfPeriods(String preset, Closure closure) {
        String scene = "{'preset':'" + preset + "'}";
        double period = clip(scene).seconds();

        assertThat(clip(scene, period).closure()).isEqualTo(closure);
        assertThat(clip(scene, 3 * period).closure()).isEqualTo(closure);
        assertThat(clip(scene, 1.5 * period).closure()).isEqualTo(Closure.FADE);
        assertThat(clip(scene, 0.7).seconds()).isEqualTo(0.7);
    }

    @Test
    void aLengthThatIsNoWholeNumberOfStepsNeedsNoSearchForARestart() {
        assertThat(Clip.of(Scenes.preset("gravity-drop"), UNPLAYED.withSeconds(5))
                        .closure())
                .isEqualTo(Closure.FADE);
    }

    @Test
    void aPeriodUnderTheShortestLengthIsRepeatedUpToIt() {
        Clip clip = clip("{'loader':{'fps':480,'jump':{'riseFrames':1,'fallFrames':1,'restFrames':0}}}");

        assertThat(clip.closure()).isEqualTo(Closure.PERIOD);
        assertThat(clip.seconds()).isCloseTo(6 / 480.0, within(1e-9));
    }

    private static Clip clip(String json) {
        return Clip.of(Scenes.of(json), ExportOptions.DEFAULTS);
    }

    private static Clip clip(String json, double seconds) {
        return Clip.of(Scenes.of(json), ExportOptions.DEFAULTS.withSeconds(seconds));
    }
}
