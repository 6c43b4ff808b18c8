package dev.hazumi.cli;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.JsonSchema;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.JvmHost;
import dev.hazumi.export.OutputFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "schema", description = "Writes the JSON Schema of scene files, for editors.")
final class SchemaCommand implements Runnable {
    static final String FILE_NAME = "hazumi.schema.json";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description =
                    "The file to write, in place of standard output; scenes from init look for " + FILE_NAME + ".")
    @Nullable
    Path output;

    @Override
    public void run() {
        if (output == null) {
            System.out.print(text());
        } else {
            write(output);
        }
    }

    static void write(Path target) {
        OutputFile.write(target, List.of(), file -> Files.writeString(file, text()));
    }

    private static String text() {
        return JsonText.pretty(JsonSchema.of(SceneFormat.ROOT, JvmHost.INSTANCE.presetNames()));
    }
}
