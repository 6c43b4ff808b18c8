package dev.hazumi.export.vector.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.math.SeededRandom;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.Progress;
import dev.hazumi.export.Scenes;
import dev.hazumi.export.clip.Clip;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundsTest {
    private static final int MOMENTS = 400;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'preset':'staggered-jump'} | 1.31",
                "{'preset':'staggered-jump'} | 600",
                "{'preset':'ring-spinner'} | 7.77",
                "{'preset':'bouncing-dots'} | 10.1",
                "{'preset':'grid-ripple'} | 10.1",
                "{'loader':{'pulse':true,'layout':'ring'}} | 5.05",
                "{'loader':{'keyframes':[{'opacity':0.2},{'frame':9,'lift':40},{'frame':30,'opacity':0.2}]}} | 3.3",
                "{'loader':{'fps':480,'jump':{'restFrames':0}}} | 3"
            })
    void unrolledDotsKeepToTheirPathsAndFadeIntoTheirTwins(String json, double seconds) {
        LoadedScene scene = Scenes.of(json);
        Clip clip = Clip.of(scene, ExportOptions.DEFAULTS.withSeconds(seconds));
        Clip period = clip.firstPeriod();
        Clock clock = new Clock(seconds, 100);
        Loop round = LoopFitter.fit(scene, period, new Clock(period.seconds(), 100), 1, Progress.NONE);
        List<Sprite> sprites = new Rounds(round, clip, clock).unrolled().sprites();
        SeededRandom random = new SeededRandom(1, 0);

        for (int s = 0; s < sprites.size(); s++) {
            Sprite dot = sprites.get(s);
            for (Channel channel : List.of(dot.x(), dot.y(), dot.size(), dot.opacity())) {
                assertSpansTheLoop(channel);
            }
            if (dot.ball() >= 0) {
                for (int k = 0; k < MOMENTS; k++) {
                    // A third each in the first period, in the last second and anywhere.
                    double share = random.next();
                    double time = k % 3 == 0 ? share * period.seconds() : seconds - share * (k % 3 == 1 ? 1 : seconds);
                    assertShows(dot, clock.toUnits(time), body(clip.frameAt(time), dot.ball()), 1 - clip.faded(time));
                }
                Item first = body(clip.frameAt(0), dot.ball());
                assertShows(sprites.get(s - 1), 0, first, 0);
                assertShows(sprites.get(s - 1), 100, first, 1);
            }
        }
    }

    private static void assertSpansTheLoop(Channel channel) {
        Curve curve = channel.curve();
        if (curve != null) {
            assertThat(curve.keys.stream().map(Curve.Key::time))
                    .isSorted()
                    .startsWith(0.0)
                    .endsWith(100.0);
        }
    }

    private static void assertShows(Sprite sprite, double time, Item item, double opacity) {
        double heading = Math.toRadians(sprite.heading());
        double across = valueOf(sprite.x(), time);
        double down = valueOf(sprite.y(), time);
        double x = sprite.originX() + Math.cos(heading) * across - Math.sin(heading) * down;
        double y = sprite.originY() + Math.sin(heading) * across + Math.cos(heading) * down;

        assertThat(Math.hypot(x - item.x, y - item.y)).as("at %s%%", time).isLessThan(0.5);
        assertThat(valueOf(sprite.opacity(), time)).as("at %s%%", time).isCloseTo(opacity * item.opacity, within(0.04));
    }

    private static double valueOf(Channel channel, double time) {
        return new Channel(channel.curve(), channel.lead() + time, channel.still()).first()[0];
    }

    private static Item body(Frame frame, int ball) {
        int i = 0;
        while (frame.item(i).role != Item.BODY || frame.item(i).ball != ball) {
            i++;
        }
        return frame.item(i);
    }
}
