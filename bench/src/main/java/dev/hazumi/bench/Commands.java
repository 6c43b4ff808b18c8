package dev.hazumi.bench;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Every command and export format as a whole process, on a small scene and a large one, against an idle JVM. */
final class Commands {
    private static final String SMALL = "gravity-drop";
    private static final String LARGE = "ball-pit";
    /** The vector formats refuse a thousand balls. */
    private static final String LARGE_FOR_VECTORS = "hero";

    private final Path scratch;
    private final double idle = Programs.millis(21, "sh", "-c", "exec \"$0\" -version 2>&1", Programs.JAVA);

    Commands(Path scratch) {
        this.scratch = scratch;
    }

    List<ObjectNode> all() {
        List<ObjectNode> rows = new ArrayList<>();
        rows.add(Programs.row().put("Command", "`java -version`").put("Small ms", idle));
        rows.add(once("list"));
        rows.add(once("gallery", "-o", scratch.resolve("gallery.html")));
        rows.add(once("gallery", "-o", scratch.resolve("all.zip")));
        rows.add(once("runtime", "-o", scratch.resolve("runtime")));
        rows.add(once("studio", "-o", scratch.resolve("studio")));
        rows.add(both(LARGE, "init"));
        rows.add(both(LARGE, "validate"));
        rows.add(both(LARGE, "trace", "--steps", 600));
        rows.add(both(LARGE, "measure"));
        for (String format : List.of("html", "zip", "png")) {
            rows.add(both(LARGE, "export", "-o", scratch.resolve("out." + format)));
        }
        for (String format : List.of("css", "scss", "svg", "json", "gif", "apng", "webp", "mp4", "webm")) {
            boolean vector = format.matches("s?css|svg|json");
            rows.add(both(
                    vector ? LARGE_FOR_VECTORS : LARGE,
                    "export",
                    "--seconds",
                    4,
                    "-o",
                    scratch.resolve("out." + format)));
        }
        return rows;
    }

    private ObjectNode once(Object... arguments) {
        return row(arguments, millis(List.of(), arguments));
    }

    private ObjectNode both(String large, Object... arguments) {
        return row(arguments, millis(List.of(SMALL), arguments)).put("Large ms", millis(List.of(large), arguments));
    }

    private ObjectNode row(Object[] arguments, double small) {
        String command =
                String.join(" ", Stream.of(arguments).map(String::valueOf).toList());
        return Programs.row()
                .put("Command", "`" + command.replace(scratch + File.separator, "") + "`")
                .put("Small ms", small)
                .put("× idle JVM", small / idle);
    }

    private static double millis(List<String> scene, Object... arguments) {
        List<Object> command = new ArrayList<>(List.of("./hazumi", arguments[0]));
        command.addAll(scene);
        command.addAll(List.of(arguments).subList(1, arguments.length));
        double first = Programs.millis(1, command.toArray());
        return first > 1000 ? first : Programs.millis(5, command.toArray());
    }
}
