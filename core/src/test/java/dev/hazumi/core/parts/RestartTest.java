package dev.hazumi.core.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hazumi.core.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestartTest {
    private static final String THROWN = """
            {walls: false, gravity: [%s, %s], restart: {hold: 0},
             balls: [{position: [160, 100], velocity: [%s, %s]}]}""";

    @ParameterizedTest
    @CsvSource({"0, 900, 0, -4500", "0, -900, 0, 4500", "900, 0, -4500, 0", "0, 900, 10, -4500"})
    void aBallThrownFarOutOfViewIsWaitedFor(double gravityX, double gravityY, double vx, double vy) {
        Run run = Run.of(THROWN, gravityX, gravityY, vx, vy);
        // It is back after 10 s.
        run.after(625);
        assertThat(run.motion.loopSeconds()).isZero();
        run.after(50);
        assertThat(run.motion.loopSeconds()).isBetween(10.0, 11.0);
    }

    @ParameterizedTest
    @CsvSource({"0, 900, 0, 0", "0, 0, -300, 0", "0, 0, 0, -300", "0, 900, 1000, -4500"})
    void aBallThatLeavesForGoodIsNot(double gravityX, double gravityY, double vx, double vy) {
        Run run = Run.of(THROWN, gravityX, gravityY, vx, vy);
        run.after(70);
        assertThat(run.motion.loopSeconds()).isBetween(0.5, 1.5);
    }
}
