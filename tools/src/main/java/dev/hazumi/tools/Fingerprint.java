package dev.hazumi.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** A checksum of a bundle's inputs and of the bundler itself, which tells whether there is anything to do. */
final class Fingerprint {
    private Fingerprint() {}

    static String of(String text, List<Path> classPath) throws IOException {
        Checksum sum = new CRC32C();
        sum.update(text.getBytes(UTF_8));
        for (Path entry :
                Stream.concat(classPath.stream(), Stream.of(ownCode())).toList()) {
            if (Files.isDirectory(entry)) {
                addOwnFiles(sum, entry);
            } else {
                // Maven passes the bundler as a folder or as a jar, by the phase; the same classes give the same sum.
                try (FileSystem jar = FileSystems.newFileSystem(entry)) {
                    addOwnFiles(sum, jar.getPath("/"));
                }
            }
        }
        return Long.toHexString(sum.getValue());
    }

    private static void addOwnFiles(Checksum sum, Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Fingerprint::isCode).sorted().toList()) {
                sum.update(Files.readAllBytes(file));
            }
        }
    }

    private static boolean isCode(Path file) {
        return file.toString().endsWith(".class") || file.toString().endsWith("-runtime.js");
    }

    private static Path ownCode() throws IOException {
        try {
            return Path.of(Fingerprint.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
