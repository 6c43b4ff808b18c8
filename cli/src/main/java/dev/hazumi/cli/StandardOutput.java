package dev.hazumi.cli;

import dev.hazumi.export.Failure;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Standard output whose failures end the command. A PrintStream swallows an IOException, and would go on for hours. */
final class StandardOutput extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    /** The reader has gone, as {@code head} does when it has enough. That is no error. */
    static final class Closed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException error) {
            throw isClosedPipe(error)
                    ? new Closed()
                    : new Failure("cannot write to standard output: " + Failure.reason(error), error);
        }
    }

    /** Java gives only the system's message, in the user's language, so a pipe is broken here to learn that message. */
    private static boolean isClosedPipe(IOException error) {
        try {
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                pipe.source().close();
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException broken) {
            return Objects.equals(broken.getMessage(), error.getMessage());
        }
        return String.valueOf(error.getMessage()).contains("pipe");
    }
}
