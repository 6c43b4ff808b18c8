package dev.hazumi.e2e.harness;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Where the checkout and the tools that tests use are. */
public final class Project {
    public static final Path ROOT =
            Path.of(System.getProperty("hazumi.root", "..")).toAbsolutePath().normalize();

    private Project() {}

    /** The packages of the root package.json. */
    public static Path nodeModules() {
        Path folder = ROOT.resolve("node_modules");
        if (!Files.isDirectory(folder)) {
            throw new IllegalStateException("Run `npm ci` in " + ROOT + " first");
        }
        return folder;
    }

    /** The first of these programs that is on the PATH. */
    public static Path program(String... names) {
        List<String> folders = Arrays.asList(System.getenv("PATH").split(File.pathSeparator, 0));
        return Stream.of(names)
                .flatMap(name -> folders.stream().map(folder -> Path.of(folder).resolve(name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(names[0] + " is not on the PATH; ./check installs it"));
    }
}
