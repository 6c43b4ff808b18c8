package dev.hazumi.export.read;

import dev.hazumi.core.play.SceneFormat;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads the bytes of scene files, and tells scene files from others. */
public final class SceneFiles {
    private static final int MOST_BYTES = FileLimits.FILE_MEGABYTES * FileLimits.MEGABYTE;
    /** A scene's keys that say nothing of what a file is: a package.json and a JSON Schema have them too. */
    private static final List<String> COMMON_KEYS = List.of("$schema", "version");

    private SceneFiles() {}

    /** Whether the file is an object with one of a scene's keys, or with no other. It need not be a valid scene. */
    public static boolean isScene(Path file) throws IOException {
        if (Files.size(file) > MOST_BYTES) {
            return false;
        }
        byte[] bytes = Files.readAllBytes(file);
        try (JsonParser parser = Syntax.of(file.toRealPath().toString(), bytes).parser(bytes)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return false;
            }
            boolean foreign = false;
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (SceneFormat.ROOT.indexOf(name) >= 0 && !COMMON_KEYS.contains(name)) {
                    return true;
                }
                foreign |= !COMMON_KEYS.contains(name);
                parser.nextToken();
                parser.skipChildren();
            }
            return !foreign;
        } catch (RuntimeException unreadable) {
            return false;
        }
    }

    /** The file may also be a pipe. */
    static byte[] read(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInput(file + " is a folder; name a scene file in it");
        }
        try {
            if (Files.isRegularFile(file)) {
                checkSize(file.toString(), Files.size(file));
                return Files.readAllBytes(file);
            }
            try (InputStream in = Files.newInputStream(file)) {
                return read(file.toString(), in);
            }
        } catch (IOException error) {
            throw unreadable(file.toString(), error);
        }
    }

    static byte[] read(String label, InputStream in) {
        try {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            checkSize(label, bytes.length);
            return bytes;
        } catch (IOException error) {
            throw unreadable(label, error);
        }
    }

    static void checkSize(String label, long bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInput(label + " is over the limit of " + FileLimits.FILE_MEGABYTES + " MB for a scene");
        }
    }

    private static BadInput unreadable(String label, IOException error) {
        return new BadInput("cannot read " + label + ": " + Failure.reason(error), error);
    }
}
