package dev.hazumi.export;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A foreseen failure that is no fault of the input, such as a full disk. The command exits with status 1. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String message) {
        super(message);
    }

    public Failure(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Why a file operation failed, without the path that the JDK's own message repeats. */
    public static String reason(IOException error) {
        String reason = switch (error) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileSystemException system -> system.getReason();
            default -> error.getMessage();
        };
        return Objects.requireNonNullElse(reason, error.getClass().getSimpleName());
    }
}
