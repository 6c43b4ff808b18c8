package dev.hazumi.cli;

import dev.hazumi.core.scene.InvalidScene;
import dev.hazumi.export.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "validate",
        description = "Checks scenes, and reports every mistake with its line.",
        footer = "%nIt checks keys, values and images and, where those are right, that the balls fit.")
final class ValidateCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "SCENE", description = SceneArguments.HELP)
    List<String> scenes = new ArrayList<>();

    @Mixin
    SettingOptions settings = new SettingOptions();

    @Override
    public Integer call() {
        int status = Errors.DONE;
        for (String scene : scenes) {
            try {
                int balls = settings.start(scene).balls().count;
                System.out.println(scene + ": valid, with " + balls + (balls == 1 ? " ball" : " balls"));
            } catch (InvalidScene | BadInput mistakes) {
                status = Errors.report(mistakes, System.err);
            }
        }
        return status;
    }
}
