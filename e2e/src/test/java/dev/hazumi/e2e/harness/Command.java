package dev.hazumi.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a program, the built hazumi above all, to its end. */
public final class Command {
    private static final int TIMEOUT_MINUTES = 5;

    private final ProcessBuilder builder;
    private byte[] input = {};

    /** How a program ended and what it printed. */
    public record Result(int status, String out, String err) {
        /** Fails the test, showing what was printed, unless the status is 0. */
        public Result succeeded() {
            assertThat(status).as("exit status, after:%n%s%s", out, err).isZero();
            return this;
        }
    }

    private Command(Stream<?> words) {
        builder = new ProcessBuilder(words.map(String::valueOf).toList());
        builder.environment()
                .put("XDG_CACHE_HOME", Project.ROOT.resolve("e2e/target/cache").toString());
    }

    /** Any program. Paths and numbers may stand among the words. */
    public static Command of(Object... words) {
        return new Command(Stream.of(words));
    }

    /** The launcher of the distribution that this build has made, on a machine without a screen. */
    public static Command hazumi(Object... arguments) {
        if (!System.getProperty("java.class.path").contains("hazumi-cli-")) {
            throw new IllegalStateException("These tests need the packaged command: run Maven's `package`, not `test`");
        }
        Path launcher = Project.ROOT.resolve("cli/target/hazumi/bin/hazumi");
        Command command = new Command(Stream.concat(Stream.of(launcher), Stream.of(arguments)));
        command.builder.environment().remove("DISPLAY");
        return command;
    }

    public Command in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    public Command env(String name, String value) {
        builder.environment().put(name, value);
        return this;
    }

    public Command input(byte[] bytes) {
        input = bytes.clone();
        return this;
    }

    /** Starts a program that keeps running, such as a server. The test has to destroy it. */
    public Process start() throws IOException {
        return builder.start();
    }

    public Result run() {
        try {
            Path in = Files.write(Files.createTempFile("hazumi", ".in"), input);
            Path out = Files.createTempFile("hazumi", ".out");
            Path err = Files.createTempFile("hazumi", ".err");
            try {
                builder.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
                return new Result(await(builder.start()), text(out), text(err));
            } finally {
                for (Path file : List.of(in, out, err)) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int await(Process process) {
        try {
            return process.onExit()
                    .orTimeout(TIMEOUT_MINUTES, TimeUnit.MINUTES)
                    .join()
                    .exitValue();
        } catch (RuntimeException e) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            throw new AssertionError(builder.command() + " did not end", e);
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
