package dev.hazumi.cli;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.core.scene.Spelling;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.Failure;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what went wrong, and chooses the exit status. */
final class Errors {
    static final int DONE = 0;
    private static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    private Errors() {}

    static int report(Throwable error, PrintStream err) {
        Throwable cause = error.getCause();
        if (cause != null && error instanceof ExecutionException) {
            return report(cause, err);
        }
        if (error instanceof StandardOutput.Closed) {
            return DONE;
        }
        if (error instanceof CancellationException) {
            return FAILED;
        }
        boolean isBadInput =
                error instanceof BadInput || error instanceof InvalidScene || error instanceof ParameterException;
        message(error).lines().forEach(line -> err.println("hazumi: " + line));
        if (System.getenv("HAZUMI_DEBUG") != null) {
            error.printStackTrace(err);
        }
        return isBadInput ? BAD_INPUT : FAILED;
    }

    private static String message(Throwable error) {
        if (error instanceof ParameterException usage) {
            CommandSpec command = usage.getCommandLine().getCommandSpec();
            return usage(usage, command) + "\n\"" + command.qualifiedName() + " --help\" shows how to use it";
        }
        if (error instanceof OutOfMemoryError) {
            return "out of memory; give Java more, as in JAVA_OPTS=-Xmx4g, or make the scene or the export smaller";
        }
        boolean isForeseen = error instanceof BadInput
                || error instanceof InvalidScene
                || error instanceof Failure
                || error instanceof IOException
                || error instanceof UncheckedIOException;
        return isForeseen
                ? String.valueOf(error.getMessage())
                : "this is a fault in Hazumi: " + error + "; run it with HAZUMI_DEBUG=1 to see where";
    }

    private static String usage(ParameterException error, CommandSpec command) {
        // A mistyped option is the cause, even where picocli complains that the option it stands for is missing.
        Collection<String> unmatched = error instanceof UnmatchedArgumentException unknown
                ? unknown.getUnmatched()
                : error.getCommandLine().getUnmatchedArguments();
        if (unmatched.isEmpty()) {
            String message = String.valueOf(error.getMessage());
            return Character.toLowerCase(message.charAt(0)) + message.substring(1);
        }
        String word = unmatched.iterator().next();
        if (word.startsWith("-")) {
            return unknown("option", word.split("=", 2)[0], command.optionsMap().keySet());
        }
        if (!command.subcommands().isEmpty()) {
            return unknown("command", word, command.subcommands().keySet());
        }
        boolean isSetting = word.contains("=") && command.optionsMap().containsKey("--set");
        return "unexpected \"" + word + "\"" + (isSetting ? "; put --set before each setting" : "");
    }

    private static String unknown(String what, String word, Collection<String> choices) {
        String nearest = Spelling.nearest(word, choices.toArray(new String[0]));
        return "unknown " + what + " \"" + word + "\"; did you mean \"" + nearest + "\"?";
    }
}
