package dev.hazumi.export;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A private, hidden folder for a file in the making. It goes when it is closed, or when a signal ends the JVM. */
public final class Scratch implements AutoCloseable {
    /** A writer that is still running may add a file between the listing and the removal of the folder. */
    private static final int REMOVAL_TRIES = 20;

    private final Thread onShutdown = new Thread(this::remove);
    private @Nullable Path folder;
    private boolean removed;

    public Scratch(Path parent) throws IOException {
        // The hook comes first, so that there is no moment at which a signal would leave the folder behind.
        Runtime.getRuntime().addShutdownHook(onShutdown);
        try {
            create(parent);
        } catch (IOException error) {
            close();
            throw error;
        }
    }

    public synchronized Path resolve(Path name) {
        if (folder == null || removed) {
            throw new CancellationException();
        }
        return folder.resolve(name);
    }

    synchronized void moveOut(Path file, Path place) throws IOException {
        Files.move(resolve(file.getFileName()), place, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() {
        remove();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException shuttingDown) {
            throw new CancellationException();
        }
    }

    private synchronized void create(Path parent) throws IOException {
        if (!removed) {
            folder = Files.createTempDirectory(parent, ".hazumi-");
        }
    }

    private synchronized void remove() {
        removed = true;
        for (int tries = 0; folder != null && tries < REMOVAL_TRIES; tries++) {
            try {
                delete(folder);
                folder = null;
            } catch (IOException | DirectoryIteratorException busy) {
                Thread.onSpinWait();
            }
        }
    }

    private static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> children = Files.newDirectoryStream(path)) {
                for (Path child : children) {
                    delete(child);
                }
            }
        }
        Files.deleteIfExists(path);
    }
}
