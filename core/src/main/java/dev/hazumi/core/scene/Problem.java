package dev.hazumi.core.scene;

/**
 * One mistake in a scene.
 *
 * @param path where it is, such as {@code balls[2].radius}; empty for the scene as a whole
 * @param message what is wrong, quoting the value, and what would be right
 */
public record Problem(String path, String message) {
    /** The path and the message on one line. */
    public String line() {
        return line(path, message);
    }

    static String line(String path, String message) {
        return path.isEmpty() ? message : path + ": " + message;
    }
}
