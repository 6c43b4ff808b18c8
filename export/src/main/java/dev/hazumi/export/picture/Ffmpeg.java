package dev.hazumi.export.picture;

import dev.hazumi.export.Failure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** A running ffmpeg that reads frames from a pipe. Closing it, or the JVM's end, stops it. */
final class Ffmpeg implements AutoCloseable {
    static final String PROGRAM = "ffmpeg";

    private static final int QUOTED_LINES = 3;
    private static final int POLL_MILLISECONDS = 100;

    private final Path file;
    private final Path log;
    private final Process process;
    private final Thread stopper;

    /** Starts the program for raw frames of the camera's size. The options for both sides are words with spaces between. */
    Ffmpeg(String program, Camera camera, String input, String output, Path file) {
        this.file = file;
        log = file.resolveSibling("ffmpeg.log");
        // Without -xerror, versions before 6 report success although the disk filled up.
        List<String> command = new ArrayList<>(List.of(program, "-nostdin", "-loglevel", "error", "-xerror"));
        String size = camera.width() + "x" + camera.height();
        command.addAll(
                List.of(("-f rawvideo -video_size " + size + " " + input + " -i pipe:0 " + output).split(" ", -1)));
        // The prefix keeps a name with a colon from being taken for a protocol.
        command.add("file:" + file.toAbsolutePath());
        try {
            process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
                    .start();
        } catch (IOException e) {
            throw new Failure(
                    "this format needs ffmpeg, and none could be started from the PATH. Install it with"
                            + " 'brew install ffmpeg' (macOS), 'winget install ffmpeg' (Windows) or"
                            + " 'sudo apt install ffmpeg' (Debian, Ubuntu), or from https://ffmpeg.org/download.html."
                            + " A .gif, .apng or .png needs nothing else",
                    e);
        }
        stopper = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(stopper);
    }

    void write(byte[] frame) throws IOException {
        try {
            process.getOutputStream().write(frame);
            process.getOutputStream().flush();
        } catch (IOException brokenPipe) {
            awaitEnd(1000);
            throw failure();
        }
    }

    /** Waits until the file is complete, and runs {@code meanwhile} now and then, which may cancel. */
    void finish(Runnable meanwhile) throws IOException {
        process.getOutputStream().close();
        while (!awaitEnd(POLL_MILLISECONDS)) {
            meanwhile.run();
        }
        if (process.exitValue() != 0 || !Files.exists(file) || Files.size(file) == 0) {
            throw failure();
        }
    }

    @Override
    public void close() {
        // It must have let go of its file before the folder is removed.
        process.destroyForcibly().onExit().join();
        try {
            Runtime.getRuntime().removeShutdownHook(stopper);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running or has run, and does no harm.
        }
    }

    private boolean awaitEnd(int milliseconds) {
        try {
            return process.waitFor(milliseconds, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the export was interrupted");
        }
    }

    private Failure failure() throws IOException {
        StringBuilder message = new StringBuilder("ffmpeg stopped before the file was complete");
        if (!process.isAlive()) {
            message.append(" (exit status ").append(process.exitValue()).append(')');
        }
        String said = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        if (said.isBlank() && Files.getFileStore(log).getUsableSpace() == 0) {
            message.append(": the disk is full");
        }
        said.lines().limit(QUOTED_LINES).forEach(line -> message.append("\n  ").append(line));
        return new Failure(message.toString());
    }
}
