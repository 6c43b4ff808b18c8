package dev.hazumi.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The engine, in Node and on the JVM, beside Box2D. */
final class Engine {
    static final String BROWSER_RATIO = "Browser ×";
    static final String JVM_RATIO = "JVM ×";

    private static final int STEPS = 600;
    private static final int RUNS = 3;

    private final Path scratch;

    Engine(Path scratch) {
        this.scratch = scratch;
    }

    List<ObjectNode> main() {
        List<ObjectNode> rows = besideBox2d("pile-1k,pile-10k,gas-1k,gas-10k");
        for (ObjectNode row : rows) {
            double jvm = jvmMillis(row.get("Scene").stringValue());
            row.put("JVM ms", jvm).put(JVM_RATIO, row.get("Box2D ms").doubleValue() / jvm);
        }
        return rows;
    }

    List<ObjectNode> awkward() {
        return besideBox2d(
                "mixed-4k,bullets-4k,corner-4k,rough-4k,pegs-1k,pegs-4k,galton-2k,drop-4k,clumps-4k,heavy-4k,"
                        + "dust-4k,hot-2k");
    }

    List<ObjectNode> scaling() {
        List<ObjectNode> browser = Programs.rows(node("hazumi", "gas-10k,gas-100k"));
        return List.of(
                growth("gas, browser, ms a step", millis(browser.getFirst()), millis(browser.get(1))),
                growth("gas, JVM, ms a step", jvmMillis("gas-10k"), jvmMillis("gas-100k")),
                growth("gas, JVM, bytes a ball", Growth.bytesPerBall(10_000), Growth.bytesPerBall(100_000)),
                growth(
                        "cascade-stack of 1,000 and 10,000, JVM, ms a step",
                        Growth.cascadeMillis(1000),
                        Growth.cascadeMillis(10_000)),
                growth("asleep, JVM, ns a step", Growth.asleepNanos(10_000), Growth.asleepNanos(100_000)));
    }

    private static ObjectNode growth(String what, double small, double large) {
        return Programs.row()
                .put("Measure", what)
                .put("Small", small)
                .put("Ten times the balls", large)
                .put("Ratio", large / small);
    }

    /** For each workload, the pair of results whose ratio is the median of several runs. */
    private List<ObjectNode> besideBox2d(String workloads) {
        List<List<ObjectNode>> runs = Stream.generate(() -> Programs.rows(node("hazumi,box2d", workloads)))
                .limit(RUNS)
                .toList();
        List<ObjectNode> rows = new ArrayList<>();
        for (int i = 0; i < runs.getFirst().size(); i += 2) {
            int at = i;
            rows.add(runs.stream()
                    .map(run -> compare(run.get(at), run.get(at + 1)))
                    .sorted(Comparator.comparingDouble(
                            row -> row.get(BROWSER_RATIO).doubleValue()))
                    .toList()
                    .get(RUNS / 2));
        }
        return rows;
    }

    private static ObjectNode compare(ObjectNode ours, ObjectNode theirs) {
        if (ours.get("escaped").intValue() > 0) {
            throw new IllegalStateException("balls escaped: " + ours);
        }
        String name = ours.get("workload").stringValue();
        boolean elastic = name.matches("(gas|mixed|bullets|corner|dust)-.*");
        return Programs.row()
                .put("Scene", name)
                .put("Mean overlap %", percents(ours, theirs, "overlapMean"))
                .put("Deepest %", percents(ours, theirs, "overlapMax"))
                .put("Energy kept %", elastic ? percents(ours, theirs, "energyKept") : "")
                .put("Box2D ms", millis(theirs))
                .put("Browser ms", millis(ours))
                .put(BROWSER_RATIO, millis(theirs) / millis(ours));
    }

    private static String percents(ObjectNode ours, ObjectNode theirs, String key) {
        return Tables.number(100 * ours.get(key).doubleValue()) + " ("
                + Tables.number(100 * theirs.get(key).doubleValue()) + ")";
    }

    private static double millis(ObjectNode result) {
        return result.get("msPerStep").doubleValue();
    }

    private String node(String engines, String workloads) {
        Path runtime = scratch.resolve("runtime");
        Programs.output("./hazumi", "runtime", "-o", runtime);
        Map<String, String> environment =
                Map.of("HAZUMI_RUNTIME", runtime.resolve("hazumi.js").toString());
        return Programs.output(environment, "node", "bench/engine/run.mjs", engines, workloads);
    }

    /** A step from a cold start, less start-up and reading. */
    private double jvmMillis(String workload) {
        Path scene = scratch.resolve(workload + ".json");
        try {
            Files.writeString(scene, Programs.output("node", "bench/engine/save.mjs", workload));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        double whole = Programs.millis(RUNS, "./hazumi", "trace", scene, "--steps", STEPS, "--every", STEPS);
        return (whole - Programs.millis(RUNS, "./hazumi", "trace", scene, "--steps", 0)) / STEPS;
    }
}
