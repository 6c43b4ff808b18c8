package dev.hazumi.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.Run;
import dev.hazumi.core.look.Frame;
import dev.hazumi.core.physics.Balls;
import dev.hazumi.core.scene.JvmHost;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every preset for a long time: the first ten for an hour, and the others, some of them large, for three minutes. */
class EnduranceTest {
    private static final int MINUTE = 3750;
    /** Any twelve seconds must have movement. */
    private static final int WINDOW = MINUTE / 5;

    static Stream<String> presets() {
        return Arrays.stream(JvmHost.INSTANCE.presetNames());
    }

    @ParameterizedTest
    @MethodSource("presets")
    void aPresetStaysAliveInViewAndFiniteWithoutAllocating(String preset) {
        int minutes = presets().limit(10).anyMatch(preset::equals) ? 60 : 3;
        Run run = Run.preset(preset);
        Frame frame = run.motion.draw(1);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int window = 0; window < minutes * MINUTE / WINDOW; window++) {
            int changes = 0;
            int seen = 0;
            for (int look = 0; look < 10; look++) {
                frame.markPainted();
                long before = threads.getCurrentThreadAllocatedBytes();
                // Uneven strides, so that no period of a loader can hide its motion.
                run.motion.skip(WINDOW / 10 + (look % 2 == 0 ? 7 : -7));
                allocated += window < 10 ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
                Balls balls = run.balls();
                changes += run.motion.draw(1).isDamaged() ? 1 : 0;
                for (int i = 0; i < balls.count; i++) {
                    assertThat(Double.isFinite(balls.x[i] + balls.y[i] + balls.speed(i) + balls.angle[i]))
                            .isTrue();
                    seen += balls.isPresent(i) && frame.view.isNear(balls.x[i], balls.y[i], 0) ? 1 : 0;
                    // Balls may pour in from above, and only in the later presets leave by a gap.
                    boolean lost = balls.isPresent(i) && !frame.view.isNear(balls.x[i], balls.y[i], 60);
                    assertThat(lost && minutes == 60).as("ball %d is lost", i).isFalse();
                }
            }
            assertThat(changes).as("looks with a change in window %d", window).isGreaterThan(3);
            assertThat(seen).isPositive();
        }
        // The JVM itself allocates a little when it recompiles; one object a step would be far more.
        assertThat(allocated).isLessThan(16_384);
    }
}
