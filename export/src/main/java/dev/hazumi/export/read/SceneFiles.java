package dev.hazumi.export.read;

import dev.hazumi.core.play.SceneFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Tells scene files from other files. */
public final class SceneFiles {
    private SceneFiles() {}

    /** Whether the file is an object with any of a scene's keys, or with none at all. It need not be a valid scene. */
    public static boolean isScene(Path file) throws IOException {
        try (JsonParser parser = new SceneText(file.toString(), Files.readAllBytes(file)).parser()) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return false;
            }
            boolean empty = true;
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (SceneFormat.ROOT.indexOf(name) >= 0) {
                    return true;
                }
                empty = false;
                parser.nextToken();
                parser.skipChildren();
            }
            return empty;
        } catch (JacksonException unreadable) {
            return false;
        }
    }
}
