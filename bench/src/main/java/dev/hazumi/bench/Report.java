package dev.hazumi.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.node.ObjectNode;

/** Runs the benchmarks that its arguments name, or all, and writes the results into the page of figures. */
public final class Report {
    private static final Path PAGE = Path.of("docs/performance.md");
    private static final Path PLOT = Path.of("docs/images/engine.svg");

    private interface Benchmark {
        List<ObjectNode> run() throws IOException;
    }

    private Report() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, Benchmark> benchmarks = benchmarks(
                Files.createDirectories(Path.of("bench/target/scratch").toAbsolutePath()));
        List<String> names = List.copyOf(arguments.length > 0 ? List.of(arguments) : benchmarks.keySet());
        if (!benchmarks.keySet().containsAll(names)) {
            System.err.println("the benchmarks are " + String.join(", ", benchmarks.keySet()));
            System.exit(2);
        }
        for (String name : names) {
            if (names.size() == 1) {
                write(name, Objects.requireNonNull(benchmarks.get(name)).run());
            } else {
                // Each has a JVM of its own, so that none inherits another's heap and compiled code.
                String classPath = System.getProperty("java.class.path");
                System.out.print(Programs.output(Programs.JAVA, "-cp", classPath, Report.class.getName(), name));
            }
        }
    }

    private static void write(String name, List<ObjectNode> rows) throws IOException {
        System.out.println(name + "\n\n" + Tables.markdown(rows));
        Files.writeString(PAGE, Tables.put(Files.readString(PAGE), name, rows));
        if (name.equals("engine")) {
            Files.writeString(PLOT, Plot.svg(rows));
        }
    }

    private static Map<String, Benchmark> benchmarks(Path scratch) {
        Engine engine = new Engine(scratch);
        Map<String, Benchmark> all = new LinkedHashMap<>();
        all.put("engine", engine::main);
        all.put("awkward", engine::awkward);
        all.put("scaling", engine::scaling);
        all.put("commands", () -> new Commands(scratch).all());
        all.put("frame", () -> Frames.measure(Frames::libraries));
        all.put("painters", () -> Frames.measure(Frames::painters));
        all.put("element", () -> Frames.measure(Frames::element));
        all.put("media", () -> Media.all(scratch));
        all.put("vector", () -> Vectors.all(scratch));
        all.put("studio", Studio::all);
        all.put("swing", Swing::all);
        return all;
    }
}
