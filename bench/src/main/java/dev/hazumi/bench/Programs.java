package dev.hazumi.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Runs and times other programs, from the project's root. */
final class Programs {
    static final String JAVA = System.getProperty("java.home") + "/bin/java";

    private Programs() {}

    static String output(Map<String, String> environment, Object... command) {
        ProcessBuilder builder = new ProcessBuilder(
                        Arrays.stream(command).map(String::valueOf).toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(environment);
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException("failed: " + builder.command());
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String output(Object... command) {
        return output(Map.of(), command);
    }

    /** The objects of an output that has one on each line. */
    static List<ObjectNode> rows(String output) {
        return output.lines()
                .filter(line -> line.startsWith("{"))
                .map(line -> (ObjectNode) JsonMapper.shared().readTree(line))
                .toList();
    }

    static ObjectNode row() {
        return JsonMapper.shared().createObjectNode();
    }

    /** The median time of the whole command, in ms. */
    static double millis(int runs, Object... command) {
        return median(runs, () -> {
            long start = System.nanoTime();
            output(command);
            return (System.nanoTime() - start) / 1e6;
        });
    }

    static double median(int runs, DoubleSupplier measure) {
        return median(DoubleStream.generate(measure).limit(runs).toArray());
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
