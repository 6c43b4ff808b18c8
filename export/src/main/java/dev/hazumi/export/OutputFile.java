package dev.hazumi.export;

import dev.hazumi.export.read.SceneFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Objects;

/** Writes a file whole or not at all: whatever goes wrong, an earlier file of that name stays as it was. */
public final class OutputFile {
    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    /** Creates a file at the path that it is handed, which has the final name but lies in a temporary folder. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path file) throws IOException;
    }

    private OutputFile() {}

    /** Writes a command's output, which may replace neither one of its inputs nor any scene file. */
    public static void write(Path target, List<Path> inputs, Content content) {
        try {
            if (Files.isRegularFile(target)) {
                protect(target, inputs);
            }
        } catch (IOException error) {
            throw failure(target, error);
        }
        replace(target, content);
    }

    /** Writes over whatever is there, as saving a scene must. A link stays a link, and a file keeps its permissions. */
    public static void replace(Path target, Content content) {
        if (Files.isDirectory(target)) {
            throw new BadInput(target + " is a folder; name a file in it");
        }
        try {
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                pour(target, content);
            } else {
                swap(target, content);
            }
        } catch (IOException error) {
            throw failure(target, error);
        } catch (UncheckedIOException error) {
            throw failure(target, Objects.requireNonNull(error.getCause()));
        }
    }

    private static void protect(Path target, List<Path> inputs) throws IOException {
        // Only .json is both a scene's extension and an export's, so other exports need no parser to be replaced.
        boolean mayBeScene = Format.find(target.toRealPath()).orElse(Format.LOTTIE) == Format.LOTTIE;
        if (mayBeScene && SceneFiles.isScene(target)) {
            throw new BadInput(target + " is a scene file, and no command writes over one; choose another name");
        }
        for (Path input : inputs) {
            if (Files.exists(input) && Files.isSameFile(input, target)) {
                throw new BadInput(target + " is a file that the scene is read from; choose another name");
            }
        }
    }

    private static void swap(Path target, Content content) throws IOException {
        Path place = followed(target);
        Path folder = Objects.requireNonNull(place.getParent());
        if (!Files.isDirectory(folder)) {
            throw new BadInput("cannot write " + target + ": there is no folder " + folder);
        }
        if (Files.exists(place) && !Files.isWritable(place)) {
            throw new Failure("cannot write " + target + ": it is read-only");
        }
        try (Scratch scratch = new Scratch(folder)) {
            Path file = scratch.resolve(target.getFileName());
            content.writeTo(file);
            // Some file systems only report a full disk here, and a crash must not find the name on an empty file.
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                channel.force(false);
            }
            if (Files.exists(place) && Files.getFileAttributeView(place, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(file, Files.getPosixFilePermissions(place));
            }
            scratch.moveOut(file, place);
        }
    }

    /** A pipe or a device must not be replaced, so the finished file is copied into it. */
    private static void pour(Path target, Content content) throws IOException {
        try (Scratch scratch = new Scratch(Path.of(System.getProperty("java.io.tmpdir")))) {
            Path file = scratch.resolve(target.getFileName());
            content.writeTo(file);
            try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.WRITE)) {
                Files.copy(file, out);
            }
        }
    }

    /** Where the path leads, also through a link to a file that is not there yet. */
    private static Path followed(Path target) throws IOException {
        Path place = target.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(place); links++) {
            if (links == MOST_LINKS) {
                throw new BadInput("cannot write " + target + ": its links go round in a circle");
            }
            place = place.resolveSibling(Files.readSymbolicLink(place));
        }
        return place;
    }

    private static Failure failure(Path target, IOException error) {
        return new Failure("cannot write " + target + ": " + Failure.reason(error), error);
    }
}
