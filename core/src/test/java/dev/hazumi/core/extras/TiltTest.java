package dev.hazumi.core.extras;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.Run;
import dev.hazumi.core.physics.World;
import dev.hazumi.core.play.Player;
import dev.hazumi.core.play.SimulatedMotion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiltTest {
    private final AllExtras extras = new AllExtras();
    private final Player player =
            new Player(Run.scene("{gravity: [0, 500], tilt: true, balls: [{position: [160, 100]}]}"), extras);

    @ParameterizedTest
    @CsvSource(textBlock = """
            # Held upright, in each of the screen's orientations: down is down.
             90,   0,   0,    0,  500
              0, -90,  90,    0,  500
            -90,   0, 180,    0,  500
              0,  90, 270,    0,  500
              0,  90, -90,    0,  500
            # Lying flat, and then with the screen's right side 30 degrees lower.
              0,   0,   0,    0,    0
              0,  30,   0,  250,    0
             30,   0,  90,  250,    0
              0, -30, 180,  250,    0
            -30,   0, 270,  250,    0
            # Past upright in landscape, where the angles flip.
            180,  60,  90,    0,  433
            """)
    void gravityPointsDownInEveryOrientation(double beta, double gamma, double screen, double x, double y) {
        extras.tilt(player, beta, gamma, screen);
        assertThat(world().gravityX()).isCloseTo(x, within(0.1));
        assertThat(world().gravityY()).isCloseTo(y, within(0.1));
    }

    @Test
    void noiseLetsTheSceneSleepAndATiltWakesIt() {
        extras.tilt(player, 80, 0, 0);
        player.seek(12);
        extras.tilt(player, 80.4, 0.5, 0);
        extras.tilt(player, Double.NaN, Double.NaN, 0);
        assertThat(player.needsFrames()).isFalse();
        extras.tilt(player, 30, 40, 0);
        assertThat(player.needsFrames()).isTrue();
    }

    @Test
    void theTiltOutlastsAResetAndIsIgnoredWithoutItsKey() {
        extras.tilt(player, 0, 90, 0);
        player.reset();
        assertThat(world().gravityX()).isCloseTo(500, within(0.1));
        player.retune(Run.scene("{gravity: [0, 500]}"));
        extras.tilt(player, 0, -90, 0);
        assertThat(world().gravityX()).isZero();
    }

    private World world() {
        return ((SimulatedMotion) player.motion()).stage.world;
    }
}
