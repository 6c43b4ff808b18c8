package dev.hazumi.cli;

import dev.hazumi.export.page.NpmPackage;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "runtime",
        description = "Writes the npm package: the element, the React component and their types.",
        footer = {
            "%nIt updates an earlier package in DIR, and replaces no other file.",
            "%nExample:",
            "  hazumi runtime -o vendor/hazumi && npm install ./vendor/hazumi"
        })
final class RuntimeCommand implements Runnable {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The package's folder, which is made if it is missing.")
    Path output = Path.of("");

    @Override
    public void run() {
        NpmPackage.write(output);
    }
}
