package dev.hazumi.cli;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The hazumi command. */
@Command(
        name = Main.NAME,
        description = "Bouncing-ball animations for people who build interfaces.",
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "%nCommands:%n",
        footer = {
            "%nExamples:",
            "  hazumi gallery -o gallery.html",
            "  hazumi export hero --set count=20 -o hero.html",
            "  hazumi export --help",
            "%nExit status: 0 done, 2 bad input or usage, 1 anything else."
        },
        subcommands = {
            StudioCommand.class,
            ListCommand.class,
            PlayCommand.class,
            ExportCommand.class,
            GalleryCommand.class,
            RuntimeCommand.class,
            InitCommand.class,
            ValidateCommand.class,
            SchemaCommand.class,
            TraceCommand.class,
            MeasureCommand.class,
        })
public final class Main {
    static final String NAME = "hazumi";
    private static final String HELP = "Shows this help.";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = HELP)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    boolean version;

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {NAME + " " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }

    public static void main(String[] args) {
        // picocli would load the classes of every type that it can convert.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.setProperty("picocli.disable.closures", "true");
        System.setOut(new PrintStream(new StandardOutput(), false, StandardCharsets.UTF_8));
        int status = run(args);
        // Calling exit sets up the JDK's logging, which is a tenth of a short command's time.
        if (status != 0) {
            System.exit(status);
        }
    }

    private static int run(String[] typed) {
        String[] args = withHelpAsOption(typed);
        try {
            CommandLine commandLine = commandLine(args.length > 0 ? args[0] : "");
            // A scene file's name may start with @.
            commandLine.setExpandAtFiles(false);
            NumberConverter.register(commandLine);
            commandLine.registerConverter(Path.class, new PathConverter());
            ParseResult parsed = commandLine.parseArgs(args);
            if (!parsed.hasSubcommand() && !parsed.isUsageHelpRequested() && !parsed.isVersionHelpRequested()) {
                commandLine.usage(System.err);
                return Errors.BAD_INPUT;
            }
            return commandLine.getExecutionStrategy().execute(parsed);
        } catch (RuntimeException | VirtualMachineError | LinkageError error) {
            return Errors.report(error, System.err);
        }
    }

    /** "help" and "help COMMAND" mean what --help does. */
    private static String[] withHelpAsOption(String[] args) {
        if (args.length == 0 || !args[0].equals("help")) {
            return args;
        }
        return args.length == 1 ? new String[] {"--help"} : new String[] {args[1], "--help"};
    }

    /** Reading every command's annotations takes longer than a small export, so only the one that is named is read. */
    private static CommandLine commandLine(String first) {
        for (Class<?> command : Main.class.getAnnotation(Command.class).subcommands()) {
            if (command.getAnnotation(Command.class).name().equals(first)) {
                OptionSpec help = OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .scopeType(ScopeType.INHERIT)
                        .description(HELP)
                        .build();
                return new CommandLine(CommandSpec.create().name(NAME).addOption(help)).addSubcommand(command);
            }
        }
        return new CommandLine(new Main());
    }
}
