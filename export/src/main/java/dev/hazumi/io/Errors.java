package dev.hazumi.io;

import dev.hazumi.core.api.PlayableScene;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.Failure;
import java.io.IOException;
import java.util.function.Supplier;

/** Turns the command line's failures into the exceptions that a Java program expects. */
final class Errors {
    private Errors() {}

    static <T> T ofInput(Supplier<T> work) {
        try {
            return PlayableScene.checking(work);
        } catch (BadInput error) {
            throw new IllegalArgumentException(message(error), error);
        }
    }

    static <T> T ofFiles(Supplier<T> work) throws IOException {
        try {
            return PlayableScene.checking(work);
        } catch (Failure error) {
            throw new IOException(message(error), error);
        } catch (BadInput error) {
            if (error.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new IllegalArgumentException(message(error), error);
        }
    }

    /** The command's options have the names of {@link Export}'s methods. */
    private static String message(RuntimeException error) {
        return String.valueOf(error.getMessage()).replaceAll("--(seconds|fps|width|matte|dark)\\b", "$1");
    }
}
