package dev.hazumi.e2e.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.hazumi.e2e.harness.Command;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class PlayCommandTest {
    @Test
    void withoutAScreenItSaysSoAndWhatToDoInstead() {
        Command.Result result = Command.hazumi("play", "hero").run();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("needs a screen", "export").hasLineCount(1);
    }

    @Test
    @Timeout(120)
    void itShowsTheSceneInAWindowUntilEscapeIsPressed() throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless() || System.getenv("DISPLAY") == null, "needs an X screen");
        Robot robot = new Robot();
        Point middle = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
        Process play = Command.hazumi("play", "drag-throw", "--set", "background=#123456")
                .env("DISPLAY", System.getenv("DISPLAY"))
                .start();
        try {
            while (robot.getPixelColor(middle.x, middle.y).getRGB() != 0xff123456) {
                assertThat(play.waitFor(50, TimeUnit.MILLISECONDS))
                        .as("ended early")
                        .isFalse();
            }
            do {
                robot.keyPress(KeyEvent.VK_ESCAPE);
                robot.keyRelease(KeyEvent.VK_ESCAPE);
            } while (!play.waitFor(1, TimeUnit.SECONDS));
            assertThat(play.exitValue()).isZero();
        } finally {
            play.destroyForcibly();
        }
    }
}
