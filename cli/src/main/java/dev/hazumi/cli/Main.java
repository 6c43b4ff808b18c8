package dev.hazumi.cli;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.export.BadInput;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The hazumi command. */
@Command(
        name = "hazumi",
        description = "Bouncing-ball animations for people who build interfaces.",
        subcommands = {
            StudioCommand.class,
            ListCommand.class,
            // studio
            PlayCommand.class,
            ExportCommand.class,
            GalleryCommand.class,
            RuntimeCommand.class,
            TraceCommand.class,
            MeasureCommand.class,
        })
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main())
                .setExecutionExceptionHandler((error, command, parsed) -> {
                    command.getErr().println("hazumi: " + error.getMessage());
                    return error instanceof BadInput || error instanceof InvalidScene ? 2 : 1;
                })
                .execute(args));
    }
}
