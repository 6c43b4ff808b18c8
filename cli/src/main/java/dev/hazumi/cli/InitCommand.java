package dev.hazumi.cli;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.core.scene.JsonText;
import dev.hazumi.core.scene.Limits;
import dev.hazumi.core.scene.Node;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.OutputFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "init",
        description = "Writes a scene in full as strict JSON, to edit or to serve.",
        footer = {
            "%nIts preset is merged in, its settings are applied and its images are embedded.",
            "%nExamples:",
            "  hazumi init hero --set count=20 -o my-scene.json",
            "  hazumi init my-scene.yaml > public/scene.json"
        })
final class InitCommand implements Runnable {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "A new file, in place of standard output. " + SchemaCommand.FILE_NAME
                    + " is written beside it, from which editors complete and check keys.")
    @Nullable
    Path output;

    @Mixin
    SceneArguments scene = new SceneArguments();

    @Override
    public void run() {
        LoadedScene loaded = scene.load();
        String json = JsonText.pretty(withHeader(loaded.root()));
        if (output == null) {
            System.out.print(json);
            if (ProgressBar.isTerminal() && !Files.exists(Path.of(SchemaCommand.FILE_NAME))) {
                System.err.println(
                        "hazumi: for editors, put its schema beside it: hazumi schema -o " + SchemaCommand.FILE_NAME);
            }
            return;
        }
        Path schema = output.resolveSibling(SchemaCommand.FILE_NAME);
        if (schema.equals(output)) {
            throw new BadInput(output + " is the name of the schema; choose another");
        }
        boolean isDevice = Files.exists(output) && !Files.isRegularFile(output);
        // The schema is written within the scene's turn, so that a refusal of either leaves neither.
        OutputFile.write(output, loaded.files(), file -> {
            Files.writeString(file, json);
            if (!isDevice) {
                SchemaCommand.write(schema);
            }
        });
    }

    private static Node withHeader(Node scene) {
        Node whole = Node.EMPTY_OBJECT
                .with("$schema", Node.of("./" + SchemaCommand.FILE_NAME))
                .with(SceneFormat.VERSION.name, Node.of(Limits.FORMAT_VERSION));
        for (int i = 0; i < scene.size(); i++) {
            whole = whole.with(scene.nameAt(i), scene.at(i));
        }
        return whole;
    }
}
