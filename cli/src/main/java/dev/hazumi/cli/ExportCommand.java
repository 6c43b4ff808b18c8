package dev.hazumi.cli;

import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Exports;
import dev.hazumi.export.Format;
import dev.hazumi.export.Progress;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes a scene as a page, a kit, a vector loop, a picture or a video.",
        footer = {
            "%nThe extension of FILE chooses the format:",
            "  .html              a self-contained page",
            "  .zip               that page, its SCSS, a React component and the scene",
            "  .css .scss .svg    a loop that needs no script",
            "  .json              a Lottie animation",
            "  .gif .apng .png    an animated picture, or a still",
            "  .mp4 .webm .webp   a video, through your ffmpeg",
            "%nExamples:",
            "  hazumi export hero -o hero.html",
            "  hazumi export gravity-drop --set count=3 --width 480 -o drop.gif"
        })
final class ExportCommand implements Runnable {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    Path output = Path.of("");

    @Mixin
    SceneArguments scene = new SceneArguments();

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "The length; by default one whole loop. For .png, the moment.")
    @Nullable
    Double seconds;

    @Option(names = "--fps", paramLabel = "N", description = "Frames per second.")
    @Nullable
    Double fps;

    @Option(names = "--width", paramLabel = "PX", description = "The width; the height follows the scene's shape.")
    @Nullable
    Integer width;

    @Option(
            names = "--matte",
            paramLabel = "COLOR",
            description = "The colour behind a transparent scene, where the format lacks transparency.")
    @Nullable
    String matte;

    @Option(names = "--dark", description = "Uses the dark theme. A page follows its viewer's all the same.")
    boolean dark;

    @Override
    public void run() {
        // A mistyped extension is reported before a large scene is read.
        Format.of(output);
        ExportOptions options = new ExportOptions(seconds, fps, width, matte, dark, Progress.NONE);
        try (ProgressBar bar = new ProgressBar()) {
            Exports.export(scene.load(), ProgressBar.isTerminal() ? options.withProgress(bar) : options, output);
        }
    }
}
