package dev.hazumi.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.node.ObjectNode;

/** Runs the benchmarks that its arguments name, or all, and writes the results into the page of figures. */
public final class Report {
    private static final Path PAGE = Path.of("docs/performance.md");
    private static final Path PLOT = Path.of("docs/images/engine.svg");

    private Report() {}

    public static void main(String[] arguments) throws IOException {
        Path scratch = Files.createDirectories(Path.of("bench/target/scratch").toAbsolutePath());
        Map<String, Supplier<List<ObjectNode>>> benchmarks = benchmarks(scratch);
        for (String name : arguments.length > 0 ? List.of(arguments) : benchmarks.keySet()) {
            Supplier<List<ObjectNode>> benchmark = benchmarks.get(name);
            if (benchmark == null) {
                System.err.println("unknown benchmark " + name + "; there are " + benchmarks.keySet());
                System.exit(2);
                return;
            }
            List<ObjectNode> rows = benchmark.get();
            System.out.println(name + "\n\n" + Tables.markdown(rows));
            Files.writeString(PAGE, Tables.put(Files.readString(PAGE), name, rows));
            if (name.equals("engine")) {
                Files.writeString(PLOT, Plot.svg(rows));
            }
        }
    }

    private static Map<String, Supplier<List<ObjectNode>>> benchmarks(Path scratch) {
        Engine engine = new Engine(scratch);
        Map<String, Supplier<List<ObjectNode>>> all = new LinkedHashMap<>();
        all.put("engine", engine::main);
        all.put("awkward", engine::awkward);
        all.put("scaling", engine::scaling);
        all.put("commands", () -> new Commands(scratch).all());
        all.put("frame", () -> script("frame.mjs"));
        all.put("painters", () -> script("painters.mjs"));
        all.put("element", () -> script("element.mjs"));
        all.put("media", () -> program("media.ExportBenchmark"));
        all.put("vector", () -> program("vector.VectorBenchmark"));
        all.put("studio", () -> program("studio.StudioBenchmark"));
        all.put("swing", () -> program("swing.SwingFrame"));
        return all;
    }

    /** A benchmark of this module that runs in a JVM of its own. */
    private static List<ObjectNode> program(String name) {
        String classPath = System.getProperty("java.class.path");
        return Tables.readable(Programs.output(Programs.JAVA, "-cp", classPath, "dev.hazumi.bench." + name));
    }

    private static List<ObjectNode> script(String name) {
        return Tables.readable(Programs.output("node", "bench/frame/" + name));
    }
}
