package dev.hazumi.e2e.vector;

import dev.hazumi.core.physics.World;
import dev.hazumi.e2e.harness.Command;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.clip.Clip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where {@code trace} has the balls at a hundred steps of a scene's loop. */
final class Moments {
    static final int COUNT = 100;

    /** Lottie players cannot be sent to a time within the last frame, which is at most this long, s. */
    private static final double LAST_FRAME = 0.018;

    private Moments() {}

    /** As JSON for players.js. A loop of too few steps has to be one that repeats, and is followed round again. */
    static String of(String name, String... settings) {
        LoadedScene scene = Players.load(name, settings);
        double seconds = Clip.of(scene, ExportOptions.DEFAULTS).seconds();
        int last = Math.max((int) ((seconds - LAST_FRAME) / World.STEP), COUNT + 10);
        int[] steps = IntStream.rangeClosed(0, last)
                .filter(step -> step * World.STEP % seconds < seconds - LAST_FRAME)
                .toArray();
        List<Object> words = new ArrayList<>(List.of("trace", Players.argument(name), "--steps", last));
        for (String setting : settings) {
            words.addAll(List.of("--set", setting));
        }
        Map<Integer, String> balls = Command.hazumi(words.toArray())
                .run()
                .succeeded()
                .out()
                .lines()
                .skip(1)
                .map(line -> line.split(",", -1))
                .collect(Collectors.groupingBy(
                        row -> Integer.valueOf(row[0]),
                        Collectors.mapping(
                                row -> "[" + row[2] + "," + row[3] + "," + row[4] + "]", Collectors.joining(","))));
        return IntStream.range(0, COUNT)
                .map(i -> steps[i * (steps.length - 1) / (COUNT - 1)])
                .mapToObj(
                        step -> "{\"time\":" + step * World.STEP + ",\"balls\":[" + balls.getOrDefault(step, "") + "]}")
                .collect(Collectors.joining(",", "[", "]"));
    }
}
