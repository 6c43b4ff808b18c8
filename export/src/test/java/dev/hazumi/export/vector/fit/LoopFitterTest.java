package dev.hazumi.export.vector.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hazumi.core.look.Frame;
import dev.hazumi.core.look.Item;
import dev.hazumi.core.play.StaggeredMotion;
import dev.hazumi.core.stagger.Loader;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.Progress;
import dev.hazumi.export.Scenes;
import dev.hazumi.export.clip.Clip;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LoopFitterTest {
    private static final int MOMENTS = 2000;
    private static final String SAW = "'keyframes':[{'opacity':0.3},{'frame':30,'lift':40}]";

    static Stream<String> loaders() {
        return Stream.of(
                "{'preset':'staggered-jump'}",
                "{'preset':'ring-spinner'}",
                "{'preset':'bouncing-dots'}",
                "{'loader':{'pulse':true,'layout':'ring'}}",
                "{'loader':{'keyframes':[{'opacity':0.2},{'frame':9,'lift':40},{'frame':30,'opacity':0.2}]}}",
                "{'loader':{'fps':480,'jump':{'restFrames':0}}}",
                "{'loader':{" + SAW + "}}",
                "{'loader':{" + SAW + ",'layout':'ring','count':7,'stagger':{'waves':1},'liftOffFrame':0.001}}",
                "{'loader':{" + SAW + ",'staggerFrames':3.37,'fps':47},'look':{'shadow':'floor','trail':true}}",
                "{'loader':{'keyframes':[{'frame':4},{'frame':10},{'frame':10.001,'lift':40},{'frame':25,'lift':40}]}}",
                "{'loader':{'keyframes':[{'ease':[1,0,0,1]},{'frame':5,'lift':60},{'frame':5.1},{'frame':41}]}}");
    }

    @ParameterizedTest
    @MethodSource("loaders")
    void dotsKeepToTheirPathsAndJumpWhereTheEnginesDo(String json) {
        LoadedScene scene = Scenes.of(json);
        Clip clip = Clip.of(scene, ExportOptions.DEFAULTS);
        Clock clock = new Clock(clip.seconds(), 100);
        List<Sprite> dots = dots(scene, clip, clock);
        Loader loader = ((StaggeredMotion) clip.motion()).loader;
        // Whole frames are where breaks lie, and where a player's own frames fall.
        DoubleStream frames = IntStream.range(0, (int) loader.profile.period()).mapToDouble(k -> k / loader.fps + 1e-9);
        DoubleStream between = IntStream.range(0, MOMENTS).mapToDouble(k -> (k + 0.37) / MOMENTS * clip.seconds());

        for (double time : DoubleStream.concat(frames, between).sorted().toArray()) {
            Frame frame = clip.frameAt(time);
            for (Sprite dot : dots) {
                // The last moment before a leap is where it is written.
                if (loader.frame(dot.ball(), time) <= loader.frame(dot.ball(), time + Breaks.EARLY)) {
                    assertShows(dot, clock.toUnits(time), body(frame, dot.ball()));
                }
            }
        }
        for (Sprite dot : dots) {
            List.of(dot.x(), dot.y(), dot.size(), dot.opacity()).forEach(LoopFitterTest::assertSpansTheLoop);
        }
    }

    @Test
    void dotsThatJumpShareOneCurve() {
        LoadedScene scene = Scenes.of("{'loader':{" + SAW + ",'count':7,'staggerFrames':3.37}}");
        Clip clip = Clip.of(scene, ExportOptions.DEFAULTS);
        List<Sprite> dots = dots(scene, clip, new Clock(clip.seconds(), 100));

        assertThat(dots.stream().map(dot -> dot.y().curve()).distinct()).hasSize(1);
    }

    private static List<Sprite> dots(LoadedScene scene, Clip clip, Clock clock) {
        return LoopFitter.fit(scene, clip, clock, 1, Progress.NONE).sprites().stream()
                .filter(sprite -> sprite.ball() >= 0)
                .toList();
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

    private static void assertShows(Sprite sprite, double time, Item item) {
        double heading = Math.toRadians(sprite.heading());
        double across = valueOf(sprite.x(), time);
        double down = valueOf(sprite.y(), time);
        double x = sprite.originX() + Math.cos(heading) * across - Math.sin(heading) * down;
        double y = sprite.originY() + Math.sin(heading) * across + Math.cos(heading) * down;

        assertThat(Math.hypot(x - item.x, y - item.y)).as("at %s%%", time).isLessThan(0.5);
        assertThat(valueOf(sprite.opacity(), time)).as("at %s%%", time).isCloseTo(item.opacity, within(0.04));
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
