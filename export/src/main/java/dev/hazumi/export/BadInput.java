package dev.hazumi.export;

import org.jspecify.annotations.Nullable;

/** Something that the user gave cannot be used. The message is for them, and the command exits with status 2. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
