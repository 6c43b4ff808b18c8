package dev.hazumi.cli;

import dev.hazumi.core.scene.JsonText;
import dev.hazumi.export.BadInput;
import dev.hazumi.export.ExportOptions;
import dev.hazumi.export.Format;
import dev.hazumi.export.LoadedScene;
import dev.hazumi.export.OutputFile;
import dev.hazumi.export.measure.Measurement;
import dev.hazumi.export.measure.MotionMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "measure",
        description = "Tells how busy an animation is, from 24 captures of its first three seconds.",
        footer = {
            "%nThe figures:",
            "  area          the percentage of pixels that change at least once",
            "  intensity     their mean change in brightness, from 0 to 255",
            "  movedFrames   how many of the 23 comparisons show any change",
            "  peakArea      the percentage of pixels that change in the busiest of them",
            "  calm          whether area is under 20 and intensity under 100",
            "%nExamples:",
            "  hazumi measure hero drag-throw my-scene.json",
            "  hazumi measure hero --set count=12 -o where.png"
        })
final class MeasureCommand implements Runnable {
    @Parameters(arity = "1..*", paramLabel = "SCENE", description = SceneArguments.HELP)
    List<String> names = new ArrayList<>();

    @Mixin
    SettingOptions settings = new SettingOptions();

    @Option(names = "--json", description = "Prints one object a line, one for each scene.")
    boolean json;

    @Option(names = "--dark", description = "Measures the dark theme.")
    boolean dark;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Also writes a .png of where the motion is, for one scene.")
    @Nullable
    Path picture;

    @Override
    public void run() {
        Path target = picture;
        if (target != null && Format.find(target).orElse(null) != Format.PNG) {
            throw new BadInput("the picture of the motion is a PNG; give " + target + " the extension .png");
        }
        if (target != null && names.size() > 1) {
            throw new BadInput("a picture shows the motion of one scene, and " + names.size() + " were named");
        }
        // Nothing is printed until all are measured, so that a mistake leaves no half of a table.
        List<Measurement> measurements = new ArrayList<>();
        for (LoadedScene scene : names.stream().map(settings::load).toList()) {
            MotionMap map = MotionMap.of(scene, ExportOptions.DEFAULTS.withDark(dark));
            if (target != null) {
                OutputFile.write(target, scene.files(), map::writePicture);
            }
            measurements.add(map.measurement());
        }
        if (json) {
            for (int i = 0; i < names.size(); i++) {
                System.out.println(JsonText.compact(measurements.get(i).toNode(names.get(i))));
            }
        } else {
            Measurement.table(names, measurements).forEach(System.out::println);
        }
    }
}
