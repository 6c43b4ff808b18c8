package dev.hazumi;

import java.util.List;

/** A scene that cannot be played. The message has one line for each mistake. */
public final class InvalidSceneException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /**
     * Creates the exception.
     *
     * @param message one line for each mistake
     * @param cause what found them
     */
    public InvalidSceneException(String message, Throwable cause) {
        super(message, cause);
    }

    /** {@return each mistake, with its key's path, such as {@code balls[2].radius}, and what would be right} */
    public List<String> problems() {
        return String.valueOf(getMessage()).lines().toList();
    }
}
