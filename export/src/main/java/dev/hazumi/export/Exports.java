package dev.hazumi.export;

import java.nio.file.Path;

/** Exports a scene to a file, whole or not at all. */
public final class Exports {
    private Exports() {}

    /**
     * Writes the format that the target's extension names.
     *
     * @throws BadInput where the target, the options or the scene do not suit
     * @throws Failure where the file cannot be written
     */
    public static void export(LoadedScene scene, ExportOptions options, Path target) {
        Exporter exporter = Format.of(target).exporter();
        OutputFile.write(target, scene.files(), file -> exporter.write(scene, options, file));
    }
}
