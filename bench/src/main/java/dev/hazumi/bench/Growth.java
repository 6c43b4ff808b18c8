package dev.hazumi.bench;

import dev.hazumi.Balls;
import dev.hazumi.Scene;
import dev.hazumi.Simulation;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Map;
import javax.management.JMException;
import javax.management.ObjectName;

/** What a scene costs at a given number of balls, in this JVM. */
final class Growth {
    private Growth() {}

    static double bytesPerBall(int count) {
        long before = liveBytes();
        double side = 16.3 * Math.sqrt(count);
        Simulation gas = new Simulation(Scene.builder()
                .size(side, side)
                .add(Balls.group(count).radius(5).restitution(1).friction(0).set("speed", 150))
                .build());
        try {
            millisPerStep(gas, 100);
            return (liveBytes() - before) / (double) count;
        } finally {
            Reference.reachabilityFence(gas);
        }
    }

    /** The preset, made as much wider as it has more balls, over the ten seconds in which they all fall in. */
    static double cascadeMillis(int count) {
        double width = 2.0 * count;
        Scene scene = Scene.preset("cascade-stack")
                .with(Map.of(
                        "size",
                        List.of(width, 700),
                        "balls[0].count",
                        count,
                        "balls[0].area",
                        List.of(0, -400, width, 380),
                        "balls[0].interval",
                        10.0 / count));
        return millisPerStep(new Simulation(scene), 625);
    }

    static double asleepNanos(int count) {
        double side = 20 * Math.sqrt(count);
        Simulation still = new Simulation(Scene.builder()
                .size(side, side)
                .add(Balls.group(count).radius(5))
                .build());
        millisPerStep(still, 100_000);
        return 1e6 * millisPerStep(still, 1_000_000);
    }

    private static double millisPerStep(Simulation simulation, int steps) {
        long start = System.nanoTime();
        for (int step = 0; step < steps; step++) {
            simulation.step();
        }
        return (System.nanoTime() - start) / 1e6 / steps;
    }

    /** The sizes of all live objects. The heap's own count rounds each large array up to regions of megabytes. */
    private static long liveBytes() {
        try {
            String histogram = (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "gcClassHistogram",
                            new Object[] {new String[0]},
                            new String[] {String[].class.getName()});
            // Its last line is the total, and ends with the bytes.
            return Long.parseLong(
                    histogram.substring(histogram.lastIndexOf(' ')).strip());
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }
}
